/** Web addresses that carry a position. Nothing is fetched. */
@NullMarked
package gomoku.records.link;

import org.jspecify.annotations.NullMarked;
