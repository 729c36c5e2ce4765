/** The kit's dialogs. None of them waits: each hands its answer to a callback, while the game goes on. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.ui.swt.kit.dialogs;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
