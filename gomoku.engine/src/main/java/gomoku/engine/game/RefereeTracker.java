package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Text;
import gomoku.engine.catalog.PlainReferee;
import gomoku.support.guard.Guard;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;

/** Keeps a game's history under a referee whose plug-ins may leave, return or be replaced. */
final class RefereeTracker {
    private final BoardService boards;
    private Ruling<Referee> referee = Ruling.refused(Text.of("The rules have not been looked up yet."));
    private StateHistory history;
    private RefereeAnswers answers = RefereeAnswers.NONE;

    /** The referee's rule set and opening protocol, by identity, since a plug-in's equals is not to be trusted. */
    private Set<Object> plugins = Collections.newSetFromMap(new IdentityHashMap<>());

    /** False while the history comes from the plain referee, whose board a real one need not agree with. */
    private boolean wasJudged;

    private RefereeTracker(BoardService boards, StateHistory unjudged) {
        this.boards = boards;
        history = unjudged;
    }

    /** Refused only if the record cannot even be shown. */
    static Ruling<RefereeTracker> over(GameRecord record, BoardService boards) {
        return Guard.batch(() -> replaying(record, boards));
    }

    private static Ruling<RefereeTracker> replaying(GameRecord record, BoardService boards) {
        Ruling<StateHistory> shown = StateHistory.replay(record, boards.plainReferee(record.size()));
        if (shown.isRefused()) {
            return Ruling.refused(Text.of("The game cannot be replayed: {0}", shown.refusalText()));
        }
        RefereeTracker tracker = new RefereeTracker(boards, shown.value());
        tracker.review(record);
        return Ruling.accepted(tracker);
    }

    /** Why the game cannot go on under other rules. It reads nothing but its arguments, so any thread may ask. */
    static Optional<Text> objection(GameRecord record, String ruleId, BoardService boards) {
        if (record.result().isPresent()) {
            return Optional.of(Text.of("The game is over."));
        }
        Ruling<Referee> found = boards.referee(ruleId, record.openingId(), record.size());
        if (found.isRefused()) {
            return Optional.of(found.refusalText());
        }
        Referee other = found.value();
        GameState state = other.start();
        for (Node node : record.line()) {
            Text step = node.action().isEmpty()
                    ? Text.of("The set-up")
                    : Text.of("Move {0} ({1})", state.position().moveCount() + 1, node);
            // Following a record forgives a pass that the rules lack; playing on must not.
            Ruling<GameState> next = node.action().equals(Optional.of(Action.PASS))
                    ? other.apply(state, Action.PASS)
                    : node.applyTo(state, other);
            if (next.isRefused()) {
                return Optional.of(Text.of("{0} is not legal under those rules: {1}", step, next.refusalText()));
            }
            state = next.value();
            if (state.position().outcome().isPresent()) {
                return Optional.of(Text.of(
                        "{0} would have ended the game. {1}.",
                        step, Text.capture(state.position().outcome().get()::toString)));
            }
        }
        return Optional.empty();
    }

    /**
     * Looks the plug-ins up again, and returns whether the rule set or the opening protocol is another, or none, now. A
     * new referee for the same ones is no reason to disturb the players.
     */
    boolean review(GameRecord record) {
        Ruling<Referee> found = boards.referee(record.ruleId(), record.openingId(), record.size());
        if (referee.isAccepted() && found.isAccepted() && found.value().equals(referee.value())) {
            // The answers have words in them, and the language may be what has changed.
            moveTo(history);
            return false;
        }
        Ruling<StateHistory> replayed = found.flatMap(candidate -> agreed(record, candidate));
        Ruling<Referee> appointed = replayed.flatMap(unused -> found);
        StateHistory next = replayed.isAccepted() ? replayed.value() : history;
        Set<Object> earlier = plugins;
        Set<Object> present = Collections.newSetFromMap(new IdentityHashMap<>());
        if (appointed.isAccepted()) {
            present.add(appointed.value().rules());
            appointed.value().opening().ifPresent(present::add);
        }
        answers = answersOf(appointed, next);
        history = next;
        referee = appointed;
        plugins = present;
        wasJudged |= replayed.isAccepted();
        return !present.equals(earlier);
    }

    /** Takes on a record whose rules or moves are not those of the last, and so need not lead to the same board. */
    void adopt(GameRecord record) {
        wasJudged = false;
        referee = Ruling.refused(Text.of("The rules have changed."));
        answers = RefereeAnswers.NONE;
        // Not through the board service, which may hang: the record has changed already, and this must follow.
        history = StateHistory.replay(record, new PlainReferee(record.size())).value();
        review(record);
    }

    /** The plug-ins are asked first, so that nothing has changed if one of them hangs. */
    void moveTo(StateHistory next) {
        answers = answersOf(referee, next);
        history = next;
    }

    /** The referee, or why the game is suspended. */
    Ruling<Referee> referee() {
        return referee;
    }

    StateHistory history() {
        return history;
    }

    RefereeAnswers answers() {
        return answers;
    }

    private static RefereeAnswers answersOf(Ruling<Referee> referee, StateHistory history) {
        return referee.isAccepted() ? RefereeAnswers.of(referee.value(), history.state()) : RefereeAnswers.NONE;
    }

    private Ruling<StateHistory> agreed(GameRecord record, Referee candidate) {
        Ruling<StateHistory> replayed = StateHistory.replay(record, candidate);
        if (replayed.isRefused()) {
            return Ruling.refused(Text.of(
                    "The installed rules for \"{0}\" disagree with this game. {1}",
                    record.ruleId(), replayed.refusalText()));
        }
        Position was = history.state().position();
        Position is = replayed.value().state().position();
        boolean isSame = is.board().equals(was.board())
                && is.toMove() == was.toMove()
                && is.outcome().map(Outcome::headline).equals(was.outcome().map(Outcome::headline));
        return isSame || !wasJudged
                ? replayed
                : Ruling.refused(Text.of(
                        "The installed rules for \"{0}\" disagree with this game: its moves lead to another position.",
                        record.ruleId()));
    }
}
