/** Work on whole trees of variations: finding positions and comments in them, turning them and merging them. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.trees;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
