/** Quick matches between two configurations of the engine, and the search tuner that is built on them. */
@NullMarked
package gomoku.lab.duel;

import org.jspecify.annotations.NullMarked;
