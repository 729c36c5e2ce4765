package gomoku.ai.minimax.negotiation;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import java.util.Map;
import java.util.Set;

/**
 * What is left of an opening protocol, as a tree of decisions that leaves out the points. Players are named by the colour
 * that they hold at that moment. {@link StageReader} learns it from the referee.
 */
sealed interface Stage {
    record FreePlay() implements Stage {}

    /** A choice among buttons. A swap changes who plays and not what follows, so it shares its stage with staying. */
    record Choosing(Colour chooser, Map<Action, Stage> options) implements Stage {}

    /** The next stone, which need not be of the placer's colour. To pick an offer is to place it. */
    record Placing(Colour placer, Set<Point> area, Stage next) implements Stage {}

    /** So many offers for the next stone, of which the opponent keeps one. */
    record Offering(Colour offerer, int count, Stage next) implements Stage {}

    /** The most offers that may have to be made for the next stone. */
    default int offers() {
        if (this instanceof Choosing choosing) {
            return choosing.options().values().stream()
                    .mapToInt(Stage::offers)
                    .max()
                    .orElse(0);
        }
        return this instanceof Offering offering ? offering.count() : 0;
    }

    /** Whether offers may have to be made for a stone after the next. */
    default boolean offersLater() {
        if (this instanceof Choosing choosing) {
            return choosing.options().values().stream().anyMatch(Stage::offersLater);
        }
        return this instanceof Placing placing
                && (placing.next().offers() > 0 || placing.next().offersLater());
    }

    /** Whether the protocol may direct another stone. */
    default boolean addsStones() {
        return this instanceof Choosing choosing
                ? choosing.options().values().stream().anyMatch(Stage::addsStones)
                : !(this instanceof FreePlay);
    }

    /** Whether a choice or an offer is still to come, so that the strongest move may not be the best one. */
    default boolean bargains() {
        return this instanceof Placing placing ? placing.next().bargains() : !(this instanceof FreePlay);
    }

    /** Whether all that this player does now is a proposal, after which the other chooses a colour. */
    default boolean isProposalOf(Colour player) {
        if (this instanceof Choosing choosing) {
            return choosing.chooser() == player
                    ? choosing.options().values().stream().allMatch(next -> next.isProposalOf(player))
                    : choosing.options().containsKey(Action.SWAP);
        }
        return this instanceof Placing placing
                && placing.placer() == player
                && placing.next().isProposalOf(player);
    }
}
