/** The game library: importing games, and finding them by their facts, by position and by shape. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.library;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
