/** Fouls for the authors of rule sets: which colour may not make what, and where on a board it would. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.fouls;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
