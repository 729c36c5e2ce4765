/** The learned evaluation: a small network in integers, brought up to date move by move. */
@NullMarked
package gomoku.ai.minimax.network;

import org.jspecify.annotations.NullMarked;
