/** Views and menu commands, which any bundle can add to the window. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.ui;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
