/** The command `gomoku library`. */
@NullMarked
package gomoku.library.cli;

import org.jspecify.annotations.NullMarked;
