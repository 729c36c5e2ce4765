/** The window's own options, and the dialogs that edit those of any bundle or AI. */
@NullMarked
package gomoku.ui.swt.preferences;

import org.jspecify.annotations.NullMarked;
