/** The guest, who mirrors the host's game and reconnects when the connection is cut. */
@NullMarked
package gomoku.net.guest;

import org.jspecify.annotations.NullMarked;
