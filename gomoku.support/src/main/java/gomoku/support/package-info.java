/** Plumbing that the program's own bundles share. */
@NullMarked
package gomoku.support;

import org.jspecify.annotations.NullMarked;
