/** The engine's games against itself, from which both of its evaluations learn. */
@NullMarked
package gomoku.lab.selfplay;

import org.jspecify.annotations.NullMarked;
