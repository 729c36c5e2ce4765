/** Forced wins to find: the starter set, the wins that were missed in games, and practising them. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.puzzles;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
