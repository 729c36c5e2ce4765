/** Options that a bundle declares once, and that the user sets in the Preferences dialog or on the command line. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.options;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
