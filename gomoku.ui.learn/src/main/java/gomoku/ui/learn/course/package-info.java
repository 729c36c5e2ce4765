/** The lessons, with their words and positions. */
@NullMarked
package gomoku.ui.learn.course;

import org.jspecify.annotations.NullMarked;
