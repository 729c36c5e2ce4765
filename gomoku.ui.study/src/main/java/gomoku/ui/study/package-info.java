/** The Study perspective, with its views and menus. */
@NullMarked
package gomoku.ui.study;

import org.jspecify.annotations.NullMarked;
