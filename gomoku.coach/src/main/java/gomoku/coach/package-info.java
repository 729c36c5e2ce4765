/** The coach, who warns before a move that ignores a four or an open three. */
@NullMarked
package gomoku.coach;

import org.jspecify.annotations.NullMarked;
