/** The study's three perspectives: what their boards show, what clicks do there, and the ways between them. */
@NullMarked
package gomoku.ui.study.board;

import org.jspecify.annotations.NullMarked;
