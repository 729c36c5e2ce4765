/** The games as they are stored, their collections, and the searches over them. */
@NullMarked
package gomoku.library.games;

import org.jspecify.annotations.NullMarked;
