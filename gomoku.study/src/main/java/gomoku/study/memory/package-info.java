/** Remembers what analysis has found, by position, and carries proofs back to the positions before them. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.memory;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
