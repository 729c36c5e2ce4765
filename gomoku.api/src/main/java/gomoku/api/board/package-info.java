/** Points, stones and positions as immutable values, and the key that names a position. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.board;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
