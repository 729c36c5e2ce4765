/** Which views are open in each perspective, and where, as values apart from the widgets. */
@NullMarked
package gomoku.ui.swt.workbench.arrangement;

import org.jspecify.annotations.NullMarked;
