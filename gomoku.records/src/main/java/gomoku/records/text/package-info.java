/** Lines of text, the names of rules, and the wording of messages. */
@NullMarked
package gomoku.records.text;

import org.jspecify.annotations.NullMarked;
