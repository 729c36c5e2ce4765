/** The view of the user's rating and results. */
@NullMarked
package gomoku.ui.swt.play.progress;

import org.jspecify.annotations.NullMarked;
