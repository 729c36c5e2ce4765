/** What a window's model needs beside its widgets: messages, and work away from the UI thread. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.support.ui;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
