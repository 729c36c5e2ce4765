/** Yixin-Board's saved positions. */
@NullMarked
package gomoku.records.yixin;

import org.jspecify.annotations.NullMarked;
