/** The Play perspective without its widgets: the user's game, how it starts, and what to say about it. */
@NullMarked
package gomoku.ui.swt.play;

import org.jspecify.annotations.NullMarked;
