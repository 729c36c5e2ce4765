/** The game library as a service. */
@NullMarked
package gomoku.library;

import org.jspecify.annotations.NullMarked;
