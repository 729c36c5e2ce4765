/** Keeps the results of analysis on disk, and takes in those of other programs. */
@NullMarked
package gomoku.library.results;

import org.jspecify.annotations.NullMarked;
