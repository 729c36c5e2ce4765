/** Keeps a copy of an unsaved study, and offers it again after a crash. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.recovery;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
