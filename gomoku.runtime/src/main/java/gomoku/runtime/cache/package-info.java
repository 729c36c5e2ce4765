/** Keeps a class-data archive in the home folder, for a package that comes without one. */
@NullMarked
package gomoku.runtime.cache;

import org.jspecify.annotations.NullMarked;
