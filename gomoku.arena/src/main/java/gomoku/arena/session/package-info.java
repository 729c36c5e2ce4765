/** The tournament that a front end has open: set up from a form, run in the background and listed when saved. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.arena.session;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
