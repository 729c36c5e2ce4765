/** The user's wins, losses and rating, worked out from the finished games. */
@NullMarked
package gomoku.coach.progress;

import org.jspecify.annotations.NullMarked;
