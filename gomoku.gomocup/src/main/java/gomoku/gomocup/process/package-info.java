/** The processes of hosted engines: started without a shell, read without trust, and never left behind. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.gomocup.process;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
