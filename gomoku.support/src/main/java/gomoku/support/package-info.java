/** Plumbing that the program's own bundles share: files, threads, listeners and plain text. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.support;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
