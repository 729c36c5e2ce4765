/** The options that bundles declare, and their values. */
@NullMarked
package gomoku.engine.options;

import org.jspecify.annotations.NullMarked;
