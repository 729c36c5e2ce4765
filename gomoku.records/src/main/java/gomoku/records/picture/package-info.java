/** Diagrams as PNG and SVG pictures and as PDF sheets. They need no display, and a plain one no font. */
@NullMarked
package gomoku.records.picture;

import org.jspecify.annotations.NullMarked;
