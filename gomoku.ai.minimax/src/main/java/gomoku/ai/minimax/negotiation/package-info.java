/** Answers the decisions of any opening protocol, by minimax over the decisions that are still to come. */
@NullMarked
package gomoku.ai.minimax.negotiation;

import org.jspecify.annotations.NullMarked;
