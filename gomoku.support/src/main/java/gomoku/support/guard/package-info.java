/** Calls plug-ins so that one which throws, hangs or uses up the memory is named, and takes nothing else with it. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.support.guard;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
