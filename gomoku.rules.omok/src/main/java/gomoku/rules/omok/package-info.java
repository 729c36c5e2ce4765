/** Omok: the rule set in which neither side may make a double three. */
@NullMarked
package gomoku.rules.omok;

import org.jspecify.annotations.NullMarked;
