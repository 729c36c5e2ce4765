/** Measures of a board, for any bundle that imports this package. */
@Export
@Version("1.0.0")
package example.geometry;

import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
