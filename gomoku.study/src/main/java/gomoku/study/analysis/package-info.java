/** Asks the AIs how positions stand: the one way to do so, and live analysis and hints on top of it. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.analysis;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
