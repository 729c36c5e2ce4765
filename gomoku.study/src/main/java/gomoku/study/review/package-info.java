/** Goes through a game, finds its mistakes, and writes them into the record. */
@NullMarked
package gomoku.study.review;

import org.jspecify.annotations.NullMarked;
