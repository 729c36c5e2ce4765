/** What analysis has found out about positions, kept from one run to the next. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.analysis;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
