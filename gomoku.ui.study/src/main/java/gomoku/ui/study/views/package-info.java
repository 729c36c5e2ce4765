/** The views beside the study board. */
@NullMarked
package gomoku.ui.study.views;

import org.jspecify.annotations.NullMarked;
