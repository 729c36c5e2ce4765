/** A game's record: an immutable tree of actions with everything that files say about them. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.record;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
