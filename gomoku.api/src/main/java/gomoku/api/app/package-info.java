/** What the running program offers every bundle: settings, notices and the plug-ins that are installed. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.app;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
