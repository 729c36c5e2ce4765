/** SQLite files in the home folder: their versions, their transactions, and what is said when one cannot be used. */
@NullMarked
package gomoku.library.store;

import org.jspecify.annotations.NullMarked;
