/** The window's view and commands for adding, editing, testing and removing Gomocup engines. */
@NullMarked
package gomoku.ui.engines;

import org.jspecify.annotations.NullMarked;
