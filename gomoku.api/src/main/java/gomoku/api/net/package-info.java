/** Play between two machines, as front ends see it. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.net;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
