/** Adds the Library perspective and the Explorer to the window. */
@NullMarked
package gomoku.ui.library;

import org.jspecify.annotations.NullMarked;
