package gomoku.rules.openings;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Colour;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;

/** The steps that are answered with a button. Each is put to whoever holds the given colour at that moment. */
final class ChoiceSteps {
    private ChoiceSteps() {}

    static Step colour(Colour holder) {
        return state -> colours(
                        state,
                        holder,
                        tr(
                                "Choose your colour: keep {0}, or swap and take {1} ({2}).",
                                holder.title(), holder.other().title(), whatFollows(state)))
                .build();
    }

    /** The number that was named decides which colour is better, so the chooser is told it. */
    private static String whatFollows(GameState state) {
        String next = state.position().toMove().title();
        return state.count().isEmpty()
                ? tr("{0} moves next", next)
                : trn(
                        state.count().getAsInt(),
                        "{1} moves next; Black must offer one fifth move",
                        "{1} moves next; Black must offer {0} fifth moves",
                        next);
    }

    /** The choice of colour, with extending the opening as a third answer. */
    static Step colourOr(Colour holder, String extension, String label) {
        return state -> colours(
                        state,
                        holder,
                        tr(
                                "Keep {0} and move next, swap and take {1}, or {2}.",
                                holder.title(), holder.other().title(), extension))
                .choice(Action.EXTEND, label)
                .build();
    }

    static Step count(Colour holder, int most) {
        return state -> {
            Decision.Builder decision = Decision.of(
                    state.seatOf(holder),
                    tr(
                            "Name how many fifth moves Black must offer, from 1 to {0}; more is harder for Black, and your opponent then chooses a colour.",
                            most));
            for (int count = 1; count <= most; count++) {
                decision.choice(Action.count(count), String.valueOf(count));
            }
            return decision.build();
        };
    }

    private static Decision.Builder colours(GameState state, Colour holder, String prompt) {
        return Decision.of(state.seatOf(holder), prompt)
                .choice(Action.STAY, tr("Stay: keep {0}", holder.title()))
                .choice(Action.SWAP, tr("Swap: take {0}", holder.other().title()));
    }
}
