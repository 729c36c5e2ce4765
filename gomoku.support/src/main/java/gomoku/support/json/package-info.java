/** Reading stored JSON, apart from the other plumbing so that only its users need Gson. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.support.json;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
