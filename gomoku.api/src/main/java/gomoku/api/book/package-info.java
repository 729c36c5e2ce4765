/** The opening book that the program's engine has worked out for itself. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.book;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
