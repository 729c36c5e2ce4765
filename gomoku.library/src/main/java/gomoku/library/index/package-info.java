/** The indexes, which are kept in blocks of consecutive games, so that adding to them costs the same at any size. */
@NullMarked
package gomoku.library.index;

import org.jspecify.annotations.NullMarked;
