/** Proves a win unattended, every defence in turn, into a tree that is saved as a library. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.proof;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
