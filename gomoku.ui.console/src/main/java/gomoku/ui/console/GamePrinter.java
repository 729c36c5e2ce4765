package gomoku.ui.console;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.ai.Thought;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.cli.Invocation;
import gomoku.api.clock.Durations;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Seat;
import gomoku.support.play.NearMiss;
import gomoku.support.play.OfferOrder;
import gomoku.support.ui.Snapshots;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what has happened between one snapshot and the next, and shows the board. */
final class GamePrinter {
    private final Console console;
    private final Invocation call;
    private final Catalog catalog;
    private final BoardService boards;
    private final Set<String> toldCaveats = new HashSet<>();
    private @Nullable GameState shown;

    GamePrinter(Console console, Invocation call, TerminalServices services) {
        catalog = services.catalog();
        boards = services.boards();
        this.console = console;
        this.call = call;
    }

    /** Names the game. In a new one the computer may have begun already, and its moves are told. */
    void introduce(Snapshot first, boolean isNew) {
        shown = null;
        int moves = first.state().position().moveCount();
        console.say("");
        String conditions = Phrases.conditions(first.record(), catalog);
        console.announce(
                isNew
                        ? tr("New game: {0}.", conditions)
                        : trn(moves, "Game after {0} move: {1}.", "Game after {0} moves: {1}.", conditions));
        catalog.caveats(first.settings()).forEach(console::say);
        if (isNew) {
            tellSteps(first, 0);
        }
        first.notice().ifPresent(console::say);
        first.outcome().ifPresent(outcome -> tellEnding(first, outcome));
    }

    /** Returns whether there was anything to tell. */
    boolean tell(Snapshot before, Snapshot now) {
        // A remark, since whether it arises depends on the machine's speed, and the dialogue must not.
        now.thought().flatMap(Thought::caveat).filter(toldCaveats::add).ifPresent(console::remark);
        boolean hasNewGuest = before.status() == Snapshot.Status.WAITING
                && before.outcome().isPresent()
                && now.outcome().isEmpty();
        if (now.gameNumber() != before.gameNumber() || hasNewGuest) {
            introduce(now, true);
            return true;
        }
        List<Action> earlier = OfferOrder.concealed(before).actions();
        List<Action> later = OfferOrder.concealed(now).actions();
        int kept = 0;
        while (kept < Math.min(earlier.size(), later.size())
                && earlier.get(kept).equals(later.get(kept))) {
            kept++;
        }
        if (kept < earlier.size()) {
            console.say(tr(
                    "Taken back: {0}.",
                    Phrases.list(
                            earlier.stream().skip(kept).map(Action::toString).toList())));
        }
        tellSteps(now, kept);
        now.notice().ifPresent(console::say);
        if (before.problem().isPresent() && now.status() == Snapshot.Status.PLAYING) {
            console.say(later.isEmpty() ? tr("Play begins.") : tr("Play goes on."));
        }
        if (now.outcome().isPresent() && !now.outcome().equals(before.outcome())) {
            tellEnding(now, now.outcome().get());
        } else if (console.isInteractive() && !PlayArguments.hasPerson(now.settings())) {
            showIfChanged(now);
        }
        return !earlier.equals(later) || now.notice().isPresent();
    }

    private void tellSteps(Snapshot now, int alreadyTold) {
        Deque<String> steps = new ArrayDeque<>();
        for (GameState state = OfferOrder.concealed(now);
                state.actionCount() > alreadyTold;
                state = state.previous().orElseThrow()) {
            if (state.lastAction().filter(Action::isMove).isPresent()) {
                NearMiss.of(now.settings().ruleId(), state.position(), boards).ifPresent(steps::push);
            }
            steps.push(step(now, state, state.lastAction().orElseThrow()));
        }
        steps.forEach(console::say);
    }

    private static String step(Snapshot now, GameState after, Action action) {
        Position position = after.position();
        String mover = position.moveCount() + ". "
                + position.lastMove().map(move -> move.colour().title()).orElse("");
        String point = action.point().map(Point::toString).orElse("");
        String colours = tr(
                "Black is {0}, White is {1}.",
                now.name(after.seatOf(Colour.BLACK)), now.name(after.seatOf(Colour.WHITE)));
        return switch (action.kind()) {
            case PLACE -> tr("{0} plays {1}", mover, point);
            case PICK -> tr("{0} plays {1}, picked from the offers", mover, point);
            case PASS -> tr("{0} passes", mover);
            case SWAP -> tr("The colours are swapped: {0}", colours);
            case STAY -> tr("The colours stay: {0}", colours);
            case EXTEND -> tr("The opening is extended.");
            case COUNT -> trn(action.count(), "{0} move must be offered.", "{0} moves must be offered.");
            case OFFER -> tr("{0} offers {1}", position.toMove().title(), point);
        };
    }

    private void tellEnding(Snapshot now, Outcome outcome) {
        showIfChanged(now);
        console.announce(Phrases.announcement(outcome));
        if (console.isInteractive()) {
            Snapshots.onlyPerson(now.settings())
                    .flatMap(person ->
                            outcome.winner().map(winner -> winner == now.state().colourOf(person)))
                    .ifPresent(hasWon -> console.announce(hasWon ? tr("You win!") : tr("You lose.")));
        }
        if (now.gameNumber() > 1) {
            console.say(tr(
                    "Score after {0} games: {1}, {2}.",
                    now.gameNumber(), score(now, Seat.FIRST), score(now, Seat.SECOND)));
        }
        if (call.has("json")) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("rule", now.record().ruleId());
            fields.put("size", now.record().size());
            Stream.of(Colour.values())
                    .forEach(colour -> fields.put(
                            colour.id(), now.settings().player(now.state().seatOf(colour))));
            fields.put("moves", Phrases.moves(now.record()));
            fields.put("result", Phrases.result(outcome));
            fields.put("reason", Phrases.reason(outcome));
            call.printJson(fields);
        }
    }

    private static String score(Snapshot now, Seat seat) {
        return now.name(seat) + " " + String.valueOf(now.score(seat)).replace(".0", "");
    }

    void showIfChanged(Snapshot now) {
        if (!now.state().equals(shown)) {
            show(now);
        }
    }

    void show(Snapshot now) {
        shown = now.state();
        console.say("");
        Set<Point> area = now.decision().flatMap(Decision::area).orElse(Set.of());
        console.draw(new TextBoard(now.state(), now.forbidden().keySet(), area));
        List<String> facts = new ArrayList<>(List.of(player(now, Colour.BLACK), player(now, Colour.WHITE)));
        if (PlayArguments.hasPerson(now.settings())) {
            now.takeBacksLeft().ifPresent(left -> facts.add(trn(left, "{0} take-back left", "{0} take-backs left")));
        }
        console.say(String.join("  |  ", facts));
        now.openingName().ifPresent(name -> console.say(tr("Opening: {0}", name)));
        if (!now.forbidden().isEmpty()) {
            console.say(Phrases.fouls(now.state().position().toMove(), now.forbidden()));
        }
    }

    private String player(Snapshot now, Colour colour) {
        Seat seat = now.state().seatOf(colour);
        String sign = colour == Colour.BLACK ? " (X)" : " (O)";
        return tr("{0}: {1}", colour.title() + (console.isInteractive() ? "" : sign), now.name(seat))
                + now.timeLeft(seat).map(left -> " " + Durations.face(left)).orElse("");
    }
}
