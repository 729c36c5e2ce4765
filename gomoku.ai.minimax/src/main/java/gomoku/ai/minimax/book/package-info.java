/** The engine's own opening book: deep scores of positions, by their keys. */
@NullMarked
package gomoku.ai.minimax.book;

import org.jspecify.annotations.NullMarked;
