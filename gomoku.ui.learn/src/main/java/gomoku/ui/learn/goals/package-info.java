/** What an exercise can ask for, and how the referee and the solver judge an answer. */
@NullMarked
package gomoku.ui.learn.goals;

import org.jspecify.annotations.NullMarked;
