/** What all parts of the study share: a position under its rules, the undo history and the options. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
