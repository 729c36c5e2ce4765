/** The user's preferences for the window. */
@NullMarked
package gomoku.ui.swt.preferences;

import org.jspecify.annotations.NullMarked;
