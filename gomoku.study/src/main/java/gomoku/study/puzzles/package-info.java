/** Positions to teach with, from the starter set, games, files and studies, and practising and printing them. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.puzzles;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
