/** The command line of self-play, training, duels and tuning. */
@NullMarked
package gomoku.lab.trainer;

import org.jspecify.annotations.NullMarked;
