/** Fits the weights of the classical evaluation to its own games. */
@NullMarked
package gomoku.lab.tuning;

import org.jspecify.annotations.NullMarked;
