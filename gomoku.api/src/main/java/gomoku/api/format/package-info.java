/** Game files: the formats that plug-ins add, and the service that opens and saves through them. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.format;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
