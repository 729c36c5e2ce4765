/** What a tournament is to be: who plays whom, how often and under which conditions. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.arena.plan;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
