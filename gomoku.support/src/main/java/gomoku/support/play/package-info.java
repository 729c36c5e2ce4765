/** What the front ends, the coach and the study all read off a game: threats, near misses and who played it. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.support.play;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
