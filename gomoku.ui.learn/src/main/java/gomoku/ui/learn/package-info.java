/** The Learn perspective: its board, views and menu, and the state of the lesson that they show. */
@NullMarked
package gomoku.ui.learn;

import org.jspecify.annotations.NullMarked;
