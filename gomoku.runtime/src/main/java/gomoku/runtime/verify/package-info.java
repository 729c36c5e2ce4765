/** {@code gomoku plugins verify}: puts a bundle through what the API expects of it, and says what to fix. */
@NullMarked
package gomoku.runtime.verify;

import org.jspecify.annotations.NullMarked;
