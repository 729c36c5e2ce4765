/** PlayOK's exports, which are tagged like chess's PGN. */
@NullMarked
package gomoku.records.playok;

import org.jspecify.annotations.NullMarked;
