/** The views beside the game. They know the workbench only through its API. */
@NullMarked
package gomoku.ui.swt.play.views;

import org.jspecify.annotations.NullMarked;
