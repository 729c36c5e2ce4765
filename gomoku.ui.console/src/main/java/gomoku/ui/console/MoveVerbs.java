package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.Budget;
import gomoku.api.app.Catalog;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.coach.Coach;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import gomoku.support.ui.Snapshots;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plays what a person types for the decision that is due, and gives hints for it. */
final class MoveVerbs {
    private static final Duration HINT_TIME = Duration.ofSeconds(1);

    private final TerminalServices services;
    private final Console console;
    private final CurrentGame current;

    MoveVerbs(TerminalServices services, Console console, CurrentGame current) {
        this.services = services;
        this.console = console;
        this.current = current;
    }

    List<Verb> verbs() {
        return List.of(
                Verb.bare("hint", Text.of("Ask the strongest AI what to do."), this::hint),
                Verb.bare("board", Text.of("Show the board and the clocks."), current::showBoard),
                Verb.bare("moves", Text.of("List the moves so far."), this::list));
    }

    void play(InputLine line) {
        Snapshot now = current.snapshot();
        current.accept(due(now).flatMap(decision -> read(line, decision, now.state())))
                .filter(action -> isMeant(action, now))
                .ifPresent(action ->
                        current.request(current.game().act(now.personToAct().orElseThrow(), now.token(), action)));
    }

    private static Ruling<Decision> due(Snapshot now) {
        if (now.personToAct().isPresent()) {
            return Ruling.accepted(now.decision().orElseThrow());
        }
        if (now.status() == Snapshot.Status.PLAYING) {
            return Ruling.refused(tr(
                    "It is {0}'s turn.", now.name(now.decision().orElseThrow().seat())));
        }
        return Ruling.refused(
                now.status() == Snapshot.Status.OVER
                        ? tr("The game is over. Type yes for another, no to leave, or help for the commands.")
                        : tr("No move can be played now. Type help for the commands."));
    }

    private static Ruling<Action> read(InputLine line, Decision decision, GameState state) {
        Board board = state.board();
        InputLine named = Set.of("offer", "pick", "count").contains(line.firstWord()) ? line.rest() : line;
        Optional<Point> point = named.point();
        if (point.isPresent()) {
            return board.contains(point.get())
                    ? decision.actionAt(board, point.get())
                    : Ruling.refused(tr(
                            "{0} is off the board, which runs from a1 to {1}.",
                            named.quoted(), new Point(board.size() - 1, board.size() - 1)));
        }
        List<Action> choices =
                decision.choices().stream().map(Decision.Choice::action).toList();
        if (named.number().isPresent() && choices.stream().anyMatch(choice -> choice.kind() == Action.Kind.COUNT)) {
            return Ruling.accepted(Action.count(named.number().getAsInt()));
        }
        String word = Synonyms.usual(line.tidy());
        Colour held = state.colourOf(decision.seat());
        if (choices.contains(Action.SWAP) && Set.of("black", "white").contains(word)) {
            return Ruling.accepted(word.equals(held.id()) ? Action.STAY : Action.SWAP);
        }
        return Action.parse(word)
                .map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(
                        tr("{0} is not a move or a command. Type a point such as h8 or 8,8, or help.", line.quoted())));
    }

    private boolean isMeant(Action action, Snapshot now) {
        Optional<String> foul = Snapshots.losingFoul(now, action, services.boards());
        if (foul.isPresent()) {
            return console.confirm(
                    tr("{0} is a forbidden {1}, and loses the game. Play it anyway?", action, foul.get()));
        }
        return Snapshots.warning(services.coach(), current.game(), now, action)
                .map(warning -> isMeant(action, warning))
                .orElse(true);
    }

    /** A script is told too, but its move stands, and so it has had no help. */
    private boolean isMeant(Action action, Coach.Warning warning) {
        console.remark(tr("Coach: {0}", warning.sentence()));
        if (console.isInteractive()) {
            current.game().noteHint();
        }
        return console.confirm(tr("Play {0} anyway?", action));
    }

    private Ruling<Referee> referee(GameSettings settings) {
        return services.boards().referee(settings.ruleId(), settings.openingId(), settings.size());
    }

    private void hint() {
        if (current.remote().filter(NetworkGame::barsAdvice).isPresent()) {
            console.say(tr("There are no hints during a network game."));
            return;
        }
        Snapshot now = current.snapshot();
        GameSettings settings = now.settings();
        Ruling<Catalog.Entry> adviser = services.catalog()
                .strongestOpponent(settings.ruleId(), settings.size())
                .map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(tr("No AI that could give a hint is installed.")));
        current.accept(due(now).flatMap(decision -> adviser)
                        .flatMap(ai -> ask(ai, now).map(action -> tr("Hint: {0} ({1})", action, ai.name()))))
                .ifPresent(hint -> {
                    current.game().noteHint();
                    console.say(hint);
                });
    }

    private Ruling<Action> ask(Catalog.Entry ai, Snapshot now) {
        GameSettings settings = now.settings();
        Budget budget = Budget.of(
                Collections.min(List.of(HINT_TIME, settings.thinkingTime().orElse(HINT_TIME))));
        return referee(settings)
                .flatMap(referee -> services.aiRunner()
                        .open(ai.id(), settings.aiOptions())
                        .flatMap(session -> {
                            try (session) {
                                return session.decide(referee, now.state(), budget, thought -> {})
                                        .answer()
                                        .join();
                            }
                        }));
    }

    private void list() {
        List<String> moves = Phrases.moves(current.snapshot().record());
        console.say(moves.isEmpty() ? tr("No move has been played.") : String.join(" ", moves));
    }
}
