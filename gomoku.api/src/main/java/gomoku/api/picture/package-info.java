/** Diagrams of positions, as pictures and as sheets to print. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
