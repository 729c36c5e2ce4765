/** What a player does with a search: moves at its level, and answers to draw offers. */
@NullMarked
package gomoku.ai.minimax.play;

import org.jspecify.annotations.NullMarked;
