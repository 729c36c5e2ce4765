/** Words for the user, written in English in the code and shown in the user's language. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.text;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
