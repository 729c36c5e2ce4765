/** Adds and edits Gomocup engines in the window. */
@NullMarked
package gomoku.ui.engines;

import org.jspecify.annotations.NullMarked;
