/** Checks that a plug-in keeps the contracts of the API. */
@NullMarked
package gomoku.verify;

import org.jspecify.annotations.NullMarked;
