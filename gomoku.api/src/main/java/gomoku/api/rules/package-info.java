/** Rule sets and opening protocols, which plug-ins provide, and the referee that joins the two. */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api.rules;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
