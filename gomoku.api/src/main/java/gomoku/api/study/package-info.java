/** Proving forced wins and reviewing games. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.study;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
