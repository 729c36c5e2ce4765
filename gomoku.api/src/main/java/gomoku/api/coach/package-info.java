/** Help for someone who wants to get better: warnings during a game, and the record of those before. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.coach;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
