/** The table of games, the Explorer, the filters and the collections. */
@NullMarked
package gomoku.ui.library.views;

import org.jspecify.annotations.NullMarked;
