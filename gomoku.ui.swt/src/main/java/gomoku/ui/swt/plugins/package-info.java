/** The Plug-ins view. */
@NullMarked
package gomoku.ui.swt.plugins;

import org.jspecify.annotations.NullMarked;
