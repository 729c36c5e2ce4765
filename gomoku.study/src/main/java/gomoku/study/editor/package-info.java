/** Setting up a position stone by stone. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.editor;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
