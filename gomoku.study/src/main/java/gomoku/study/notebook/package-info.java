/** The tree of variations that is being studied: its cursor, its edits, its layout and its file. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.notebook;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
