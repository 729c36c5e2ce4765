/** Finished games, what they add up to, and the words and figures in which both front ends show that. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.arena.results;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
