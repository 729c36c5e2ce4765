/** The options that the window declares, which our other views read too. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.ui.swt.options;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
