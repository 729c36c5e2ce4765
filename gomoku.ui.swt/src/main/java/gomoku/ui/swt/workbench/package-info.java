/** The window: its perspectives, its menus, and the places of the views that services contribute. */
@NullMarked
package gomoku.ui.swt.workbench;

import org.jspecify.annotations.NullMarked;
