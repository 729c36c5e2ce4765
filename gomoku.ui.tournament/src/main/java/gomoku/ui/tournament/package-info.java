/** Sets up tournaments in the window, and shows their results. */
@NullMarked
package gomoku.ui.tournament;

import org.jspecify.annotations.NullMarked;
