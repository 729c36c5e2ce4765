/** Boards drawn in characters, as books and forums print puzzles. */
@NullMarked
package gomoku.records.diagram;

import org.jspecify.annotations.NullMarked;
