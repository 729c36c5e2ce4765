/** Sub-commands of the command line, which any bundle can add. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.cli;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
