/** What several commands read from their command line in the same way. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.support.cli;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
