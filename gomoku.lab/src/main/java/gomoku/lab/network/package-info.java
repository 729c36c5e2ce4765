/** Trains the engine's network on its own games. */
@NullMarked
package gomoku.lab.network;

import org.jspecify.annotations.NullMarked;
