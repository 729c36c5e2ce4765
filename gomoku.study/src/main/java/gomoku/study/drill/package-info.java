/** Drilling a repertoire: lines from a library, and spaced repetition of the positions that were missed. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.drill;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
