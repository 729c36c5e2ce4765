/** Puts the Study perspective together, and contributes it to the workbench as any other bundle could. */
@NullMarked
package gomoku.ui.study;

import org.jspecify.annotations.NullMarked;
