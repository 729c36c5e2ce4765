package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.clock.Clocks;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.api.timer.TurnEvent.Kind;
import gomoku.engine.store.GameData;
import gomoku.engine.store.Journal;
import gomoku.engine.store.Journals;
import gomoku.engine.store.Series;
import gomoku.engine.time.TurnKeeper;
import gomoku.support.play.PractisedOpening;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The game itself: its record, referee, clocks and journal, changed together. Only the game's loop touches it. The loop
 * may be given up at any question to the referee, so a change asks those before it begins, or when it is complete.
 */
final class GameModel {
    private final RefereeTracker tracker;
    private final TurnKeeper keeper;
    private final Journals journals;
    private final Deque<Integer> undone = new ArrayDeque<>();
    private Journal journal;
    private boolean isPaused;
    private boolean isUntouched = true;

    GameModel(RefereeTracker tracker, GameContext context, Journal journal, Runnable alarm) {
        this.tracker = tracker;
        this.journal = journal;
        journals = context.journals();
        keeper = new TurnKeeper(context.timer(), context.ticker(), this::data, alarm);
        noteEndingOnBoard();
    }

    GameData data() {
        return journal.data();
    }

    GameSettings settings() {
        return data().settings();
    }

    RefereeTracker tracker() {
        return tracker;
    }

    TurnKeeper keeper() {
        return keeper;
    }

    GameState state() {
        return tracker.history().state();
    }

    boolean isOver() {
        return data().record().result().isPresent();
    }

    boolean isPaused() {
        return isPaused;
    }

    void setPaused(boolean paused) {
        isPaused = paused;
    }

    Optional<Decision> decision() {
        return tracker.answers().decision().filter(decision -> !isOver());
    }

    Text colourName(Seat seat) {
        return state().colourOf(seat).titleText();
    }

    /** Lets the clock of the seat that is due run, or stops the clocks. */
    void setClocks(boolean isPlaying, Duration at) {
        Optional<Seat> due = decision().map(Decision::seat).filter(seat -> isPlaying && !clockWaitsFor(seat));
        if (due.isPresent()) {
            keeper.run(due.get());
        } else {
            keeper.pause(at);
            save(data());
        }
    }

    /** Ends the game if a clock had run out at that moment, and returns whether one had. */
    boolean checkFlag(Duration at) {
        Optional<Seat> late = keeper.outOfTime(at);
        late.ifPresent(seat -> lose(seat, Outcome.Reason.TIME, Text.of("{0} ran out of time", colourName(seat)), at));
        return late.isPresent();
    }

    /** Plays the answer of the seat that is due; returns why not, if it cannot be played. */
    Optional<Text> play(Seat seat, Action action, Duration at) {
        GameState before = state();
        Supplier<Ruling<GameState>> attempt = () -> tracker.referee().flatMap(referee -> referee.apply(before, action));
        Ruling<GameState> after = attempt.get();
        if (after.isRefused()) {
            // A referee keeps no state, so it can be asked again for a guest who has another language.
            return Optional.of(Text.capture(() -> attempt.get().refusal()));
        }
        tracker.moveTo(tracker.history().then(seat, after.value()));
        boolean handsOver = decision().filter(next -> next.seat() != seat).isPresent();
        Node bare = action.isMove() ? Node.of(action, before.position().toMove()) : Node.of(action);
        Node played = keeper.finish(seat, bare, at, handsOver);
        GameData data = data().playing(played).withResult(state().position().outcome());
        journal.write(Optional.of(played), data.withClocks(keeper.read().clocks()));
        keeper.set(keeper.read().clocks());
        undone.clear();
        isUntouched = false;
        return Optional.empty();
    }

    void lose(Seat seat, Outcome.Reason reason, Text explanation, Duration at) {
        end(Outcome.win(state().colourOf(seat.other()), reason, explanation), at);
    }

    void end(Outcome outcome, Duration at) {
        keeper.pause(at);
        keeper.revoke();
        isPaused = false;
        save(data().withResult(Optional.of(outcome)));
    }

    /** The clocks that the undo/timer service gives the take-back, or its refusal. Nothing changes yet. */
    Ruling<Clocks> clocksAfterTakeBack(Seat seat, int depth) {
        return keeper.clocksAfterTakeBack(seat, recordAt(depth));
    }

    void takeBack(Seat seat, int depth, Clocks clocks, boolean isCounted) {
        int from = tracker.history().depth();
        moveHead(tracker.history().backTo(depth), clocks, data().takeBacksUsed() + (isCounted ? 1 : 0));
        undone.push(from);
        keeper.note(Kind.TAKEN_BACK, seat);
    }

    boolean canRedo() {
        return !isOver() && tracker.referee().isAccepted() && !ahead().isEmpty();
    }

    /** Plays again what the last take-back undid; in a game that was opened, the steps up to a person's next turn. */
    Optional<Text> redo() {
        Ruling<StateHistory> target = tracker.referee().flatMap(referee -> {
            List<Node> ahead = ahead();
            StateHistory history = tracker.history();
            return undone.isEmpty()
                    ? toNextPerson(ahead, referee)
                    : history.follow(ahead.subList(0, undone.getFirst() - history.depth()), referee);
        });
        if (target.isRefused()) {
            return Optional.of(Text.of("That cannot be played again: {0}", target.refusalText()));
        }
        Seat due = decision().map(Decision::seat).orElse(Seat.FIRST);
        Ruling<Clocks> clocks =
                keeper.clocksAfterRedo(due, recordAt(target.value().depth()));
        if (clocks.isRefused()) {
            return Optional.of(clocks.refusalText());
        }
        moveHead(target.value(), clocks.value(), data().takeBacksUsed());
        undone.poll();
        keeper.note(Kind.REDONE, null);
        return Optional.empty();
    }

    void change(GameSettings settings) {
        boolean hasNewRules = !settings.ruleId().equals(settings().ruleId());
        save(data().withSettings(settings));
        if (hasNewRules) {
            keeper.revoke();
            tracker.adopt(data().record());
        }
    }

    void noteHint() {
        save(data().withHintsUsed(data().hintsUsed() + 1));
    }

    void rename(Seat seat, String name) {
        GameRecord record = data().record();
        if (!record.name(seat).equals(name)) {
            save(data().withRecord(record.toBuilder().name(seat, name).build()));
        }
    }

    /** Returns whether the rule set or the opening protocol has changed. */
    boolean reviewPlugins() {
        boolean hasChanged = tracker.review(data().record());
        noteEndingOnBoard();
        return hasChanged;
    }

    /** Starts the next game of the series, with the players in each other's seats. */
    void rematch() {
        GameData last = data();
        GameSettings settings = last.settings().toBuilder().exchangeSeats().build();
        // The rules may have been changed to some that do not allow the practised opening.
        Ruling<List<Node>> opening = tracker.referee().flatMap(referee -> PractisedOpening.steps(settings, referee));
        GameRecord record = newRecord(settings, opening.isAccepted() ? opening.value() : List.of());
        keeper.abandon();
        Series series = new Series(last.series().gameNumber() + 1, last.score(Seat.SECOND), last.score(Seat.FIRST));
        journal.close(true);
        journal = journals.begin(GameData.of(record, settings, series));
        keeper.set(record.clocks());
        keeper.note(Kind.OPENED, null);
        undone.clear();
        isPaused = false;
        isUntouched = true;
        tracker.adopt(record);
    }

    void close(boolean shelve) {
        keeper.abandon();
        keeper.note(Kind.CLOSED, null);
        save(data());
        journal.close(shelve);
    }

    static GameRecord newRecord(GameSettings settings, List<Node> firstSteps) {
        return GameRecord.builder(settings.size(), settings.ruleId())
                .opening(settings.openingId())
                .timeControl(settings.timeControl())
                .root(Node.chain(Stream.concat(Stream.of(Node.EMPTY), firstSteps.stream())
                        .toList()))
                .build();
    }

    private boolean clockWaitsFor(Seat seat) {
        return isUntouched && settings().clockWaitsForFirstMove() && settings().isHuman(seat);
    }

    /** The main line beyond the head, if there is an action in it. */
    private List<Node> ahead() {
        List<Node> line = data().record().root().mainLine();
        List<Node> rest = line.subList(tracker.history().depth() + 1, line.size());
        return rest.stream().anyMatch(node -> node.action().isPresent()) ? rest : List.of();
    }

    private Ruling<StateHistory> toNextPerson(List<Node> ahead, Referee referee) {
        Ruling<StateHistory> history = Ruling.accepted(tracker.history());
        for (Node node : ahead) {
            history = history.flatMap(before -> before.follow(List.of(node), referee));
            boolean personIsDue = history.isAccepted()
                    && node.action().isPresent()
                    && referee.decision(history.value().state())
                            .filter(due -> settings().isHuman(due.seat()))
                            .isPresent();
            if (personIsDue) {
                break;
            }
        }
        return history;
    }

    private GameRecord recordAt(int depth) {
        return data().record().toBuilder().head(depth).result(Optional.empty()).build();
    }

    private void moveHead(StateHistory target, Clocks clocks, int takeBacksUsed) {
        tracker.moveTo(target);
        keeper.abandon();
        GameData moved = data().withRecord(recordAt(target.depth()))
                .withResult(state().position().outcome());
        journal.write(Optional.empty(), moved.withTakeBacksUsed(takeBacksUsed).withClocks(clocks));
        keeper.set(clocks);
    }

    /** The board's ending has the winning line, which a file's result lacks. */
    private void noteEndingOnBoard() {
        Optional<Outcome> shown = state().position().outcome();
        if (shown.isPresent()) {
            save(data().withResult(shown));
        }
    }

    private void save(GameData data) {
        journal.write(Optional.empty(), data.withClocks(keeper.read().clocks()));
    }
}
