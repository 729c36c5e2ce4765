/** The engines that the user has added, which are kept in the settings and listed among the opponents. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.gomocup.saved;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
