/** Goes through a game for its mistakes, on the command line and in a notebook. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.review;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
