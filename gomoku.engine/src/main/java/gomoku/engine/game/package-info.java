/** The loop of a live game: its state, its seats and what its players propose. */
@NullMarked
package gomoku.engine.game;

import org.jspecify.annotations.NullMarked;
