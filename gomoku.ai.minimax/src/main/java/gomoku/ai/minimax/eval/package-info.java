/** The classical evaluation: the value of a position and a policy over its moves, as sums of pattern weights. */
@NullMarked
package gomoku.ai.minimax.eval;

import org.jspecify.annotations.NullMarked;
