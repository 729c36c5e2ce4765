/** How games get into the library and out of it: files, and the journals of the user's own games. */
@NullMarked
package gomoku.library.transfer;

import org.jspecify.annotations.NullMarked;
