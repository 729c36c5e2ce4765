/** The positions that games start from: read from a file, or made up and evaluated for balance. */
@NullMarked
package gomoku.arena.openings;

import org.jspecify.annotations.NullMarked;
