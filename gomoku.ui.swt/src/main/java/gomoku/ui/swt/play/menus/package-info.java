/** The menu commands of the Play perspective. */
@NullMarked
package gomoku.ui.swt.play.menus;

import org.jspecify.annotations.NullMarked;
