/** Checks that a plug-in keeps the contracts of the API, for {@code gomoku plugins verify}. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.verify;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
