/** Plays a plan's games on the engine's game loop, several at once, and records each as it ends. */
@Export(attribute = "x-internal:=true")
@NullMarked
package gomoku.arena.play;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
