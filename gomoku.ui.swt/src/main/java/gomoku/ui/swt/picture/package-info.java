/** Exporting what the board shows as a picture, in any perspective. */
@NullMarked
package gomoku.ui.swt.picture;

import org.jspecify.annotations.NullMarked;
