/** Opening, saving and the clipboard, for any perspective. The slow part is done off the UI thread. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.ui.swt.kit.files;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
