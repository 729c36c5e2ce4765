/** The study's commands, in the menus and on the toolbar. */
@NullMarked
package gomoku.ui.study.menus;

import org.jspecify.annotations.NullMarked;
