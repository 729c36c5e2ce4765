/** Time controls and clock readings. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.clock;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
