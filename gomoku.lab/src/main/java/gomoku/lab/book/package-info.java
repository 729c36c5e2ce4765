/** Builds the engine's opening book from its own searches. */
@NullMarked
package gomoku.lab.book;

import org.jspecify.annotations.NullMarked;
