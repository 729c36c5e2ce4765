/** The undo/timer service, through which a bundle watches turns, clocks and take-backs, or times them itself. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.timer;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
