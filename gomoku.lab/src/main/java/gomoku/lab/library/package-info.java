/** Measures the game library. */
@NullMarked
package gomoku.lab.library;

import org.jspecify.annotations.NullMarked;
