/** Fours, open threes and forced wins. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.threats;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
