/** The widget kit: colours, fonts, drawn materials and small widgets, for every bundle of ours that has a view. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.ui.swt.kit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
