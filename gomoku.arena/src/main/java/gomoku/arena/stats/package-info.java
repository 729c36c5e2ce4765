/** The arithmetic of match results: scores with their intervals, Elo, and the sequential test. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.arena.stats;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
