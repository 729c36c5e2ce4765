/** The terminal front end: the commands {@code play}, {@code host}, {@code join} and {@code judge}. */
@NullMarked
package gomoku.ui.console;

import org.jspecify.annotations.NullMarked;
