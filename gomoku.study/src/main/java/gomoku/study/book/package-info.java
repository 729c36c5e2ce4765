/** A user's library as an opening book: its moves for a position, and a seat's play from them. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.study.book;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
