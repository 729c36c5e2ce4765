/** What the library's views show, kept on the UI thread and asked for on others. It has no widgets. */
@NullMarked
package gomoku.ui.library.model;

import org.jspecify.annotations.NullMarked;
