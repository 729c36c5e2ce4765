package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a game is waiting for, in words. */
final class Prompts {
    private Prompts() {}

    /** False while the next step is the computer's or another machine's: a move, or the answer to an offer. */
    static boolean waitsForPerson(Snapshot now) {
        return now.proposal()
                .map(offer -> now.settings().isHuman(offer.from().other()))
                .orElseGet(() -> switch (now.status()) {
                    case PLAYING -> now.personToAct().isPresent();
                    case OVER -> PlayArguments.hasPerson(now.settings());
                    case WAITING -> false;
                    case PAUSED, SEAT_VACANT, SUSPENDED -> true;
                });
    }

    /** The question first, and then how to answer it. No lines when there is nothing to say. */
    static List<String> of(Snapshot now, boolean interactive) {
        if (!waitsForPerson(now) && now.status() != Snapshot.Status.WAITING) {
            Optional<Seat> busy = now.proposal()
                    .map(offer -> offer.from().other())
                    .or(() -> now.decision().map(Decision::seat));
            return busy.filter(seat -> interactive && PlayArguments.hasPerson(now.settings()))
                    .map(seat -> List.of(tr("{0} is thinking...", now.name(seat))))
                    .orElse(List.of());
        }
        if (now.proposal().isPresent()) {
            return List.of(consent(now, now.proposal().get()));
        }
        String problem = now.problem().orElse("");
        return switch (now.status()) {
            case PLAYING -> decision(now, now.decision().orElseThrow());
            case PAUSED -> List.of(tr("The game is paused. Type continue to go on."));
            case SEAT_VACANT ->
                List.of(
                        problem,
                        tr("Type opponent to list the players, opponent ID to seat one, or continue to try again."));
            case SUSPENDED ->
                List.of(
                        problem,
                        tr("The game goes on when the plug-in is back. Meanwhile there are save, rule and new."));
            case WAITING -> List.of(problem);
            case OVER -> List.of(tr("Play another game? (yes/no)"));
        };
    }

    private static String consent(Snapshot now, Proposal proposal) {
        Colour from = now.state().colourOf(proposal.from());
        String wish = switch (proposal.kind()) {
            case TAKE_BACK -> tr("{0} asks to take back a move.", from.title());
            case DRAW -> tr("{0} offers a draw.", from.title());
            case REMATCH -> tr("{0} offers a rematch.", from.title());
        };
        return tr("{0} {1}, do you agree? (yes/no)", wish, from.other().title());
    }

    private static List<String> decision(Snapshot now, Decision decision) {
        String colour = now.state().colourOf(decision.seat()).title();
        if (decision.isOrdinary() && now.state().offers().isEmpty()) {
            return List.of(tr("{0} to move.", colour));
        }
        List<String> lines =
                new ArrayList<>(List.of(tr("{0} ({1}): {2}", now.name(decision.seat()), colour, decision.prompt())));
        if (!decision.choices().isEmpty()) {
            lines.add(choices(decision));
        }
        return lines;
    }

    /** Such as "Type stay (keep White) or swap (take Black)." */
    private static String choices(Decision decision) {
        List<String> choices = decision.choices().stream().map(Prompts::choice).toList();
        String last = choices.get(choices.size() - 1);
        String others = Phrases.list(choices.subList(0, choices.size() - 1));
        return others.isEmpty() ? tr("Type {0}.", last) : tr("Type {0} or {1}.", others, last);
    }

    private static String choice(Decision.Choice choice) {
        Action action = choice.action();
        return action.kind() == Action.Kind.COUNT
                ? String.valueOf(action.count())
                : tr("{0} ({1})", action, choice.label().replaceFirst("^\\w+: ", ""));
    }
}
