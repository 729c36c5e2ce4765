/** The Help menu and its dialogs. */
@NullMarked
package gomoku.ui.swt.help;

import org.jspecify.annotations.NullMarked;
