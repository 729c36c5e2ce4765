/** The workbench, and what any bundle can add to it: views, menus, toolbar buttons, overlays and perspectives. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.ui;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
