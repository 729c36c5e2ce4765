/** Computer players: what a plug-in implements, and the service that runs them safely. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.ai;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
