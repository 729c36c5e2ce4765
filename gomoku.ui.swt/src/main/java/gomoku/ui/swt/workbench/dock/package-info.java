/** The widgets that show an arrangement of views: tabs, sashes, dragging and the views' own windows. */
@NullMarked
package gomoku.ui.swt.workbench.dock;

import org.jspecify.annotations.NullMarked;
