/** The records of China's university computer games contest. */
@NullMarked
package gomoku.records.contest;

import org.jspecify.annotations.NullMarked;
