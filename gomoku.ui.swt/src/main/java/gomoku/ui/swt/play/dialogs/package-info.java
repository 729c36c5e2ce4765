/** The dialogs that start a game, here or on the network. */
@NullMarked
package gomoku.ui.swt.play.dialogs;

import org.jspecify.annotations.NullMarked;
