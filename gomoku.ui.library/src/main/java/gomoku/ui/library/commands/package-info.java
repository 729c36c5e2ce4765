/** The library's menus and buttons, and the dialogs that import, export, rename and remove. */
@NullMarked
package gomoku.ui.library.commands;

import org.jspecify.annotations.NullMarked;
