package gomoku.gomocup.brain;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.gomocup.protocol.Coordinates;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The AI that is being served. It is kept from game to game, with its tables, while its conditions stay the same. */
final class AiSearcher implements AutoCloseable {
    static final String NO_SCORES = "The AI gives no scores.";

    private static final long POLL_MILLIS = 4;
    private static final Budget WARM_UP = Budget.of(Duration.ofMillis(150));
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(1);

    /** Enough for a sound move at the end of a piped script, and well within the second that END allows. */
    private static final Duration TIME_AFTER_END = Duration.ofMillis(250);

    /** A player that is still starting is not stopped for so long, since a late move is better than none. */
    private static final Duration TIME_TO_START = Duration.ofSeconds(3);

    private record Player(AiSession session, int size, AiOptions options) {}

    private final AiRunner runner;
    private final String aiId;
    private final InfoSettings info;
    private final Manager manager;
    private final Caveats caveats;
    private @Nullable Player player;
    private boolean hasAnswered;

    AiSearcher(AiRunner runner, String aiId, InfoSettings info, Manager manager, Caveats caveats) {
        this.caveats = caveats;
        this.runner = runner;
        this.aiId = aiId;
        this.info = info;
        this.manager = manager;
    }

    /** Has the AI load its code and build its tables, at a time when no turn's clock is running. */
    void warmUp(Referee referee) throws CommandException, InterruptedException {
        Position position = referee.start().position();
        Point centre = position.board().centre();
        for (Point point : List.of(centre, centre.plus(1, 1), centre.plus(1, -1), centre.plus(-1, 1))) {
            position = position.after(Move.at(position.toMove(), point));
        }
        GameState state = referee.start(position);
        long end = System.nanoTime() + LONGEST_WARM_UP.toNanos();
        // A caveat may only mean that the AI is still loading, which another search gives it time for.
        for (boolean again = true; again; ) {
            SearchReporter reporter = reporter(state, WARM_UP);
            Thinking<Action> thinking = session(state).decide(referee, state, WARM_UP, reporter::accept);
            hasAnswered = await(thinking, TimeUnit.NANOSECONDS.toMillis(end - System.nanoTime()))
                    .isPresent();
            again = hasAnswered
                    && reporter.best().flatMap(Thought::caveat).isPresent()
                    && !manager.hasCommandWaiting()
                    && end - System.nanoTime() > WARM_UP.limit().toNanos();
        }
    }

    /** The AI's answer to the decision that is due, sooner if the manager asks for it. */
    Action decide(Referee referee, GameState state, Budget budget) throws CommandException, InterruptedException {
        SearchReporter reporter = reporter(state, budget);
        Action action = search(referee, state, budget, reporter, reporter::reportIfDue);
        reporter.report();
        reporter.best().flatMap(Thought::caveat).ifPresent(caveats::tell);
        Set<Point> wanted = budget.searchMoves();
        Optional<Point> unwanted = action.point().filter(point -> !wanted.isEmpty() && !wanted.contains(point));
        if (unwanted.isEmpty()) {
            return action;
        }
        manager.say("MESSAGE The AI chose a blocked point, so the nearest free one is played.");
        return Action.place(Collections.min(
                state.board().vacantPoints().stream().filter(wanted::contains).toList(),
                Comparator.comparingInt(unwanted.get()::distanceTo)));
    }

    /** The AI's score for the side to move, if it gives one and had time to search. Nothing is reported. */
    OptionalInt score(Referee referee, GameState state, Budget budget) throws CommandException, InterruptedException {
        SearchReporter reporter = reporter(state, budget);
        search(referee, state, budget, reporter, elapsed -> {});
        Thought best = reporter.best().orElseThrow(() -> new CommandException(NO_SCORES));
        return best.depth() > 0 ? best.score() : OptionalInt.empty();
    }

    /** Whether the manager will not wait for work that has taken so long. */
    boolean isHurried(Duration elapsed) {
        return manager.wantsAnswerNow() || (manager.isLeaving() && elapsed.compareTo(TIME_AFTER_END) > 0);
    }

    String describe(List<Point> moves, GameState state) {
        return info.describe(moves, new Coordinates(state.board().size()));
    }

    private Action search(
            Referee referee, GameState state, Budget budget, SearchReporter reporter, Consumer<Duration> onWait)
            throws CommandException, InterruptedException {
        long start = System.nanoTime();
        Thinking<Action> thinking = session(state).decide(referee, state, budget, reporter::accept);
        Optional<Ruling<Action>> answer = await(thinking, POLL_MILLIS);
        while (answer.isEmpty()) {
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            if (isHurried(elapsed)
                    || reporter.best().filter(best -> exceeds(best, budget)).isPresent()) {
                thinking.stop();
            }
            onWait.accept(elapsed);
            answer = await(thinking, POLL_MILLIS);
            if (answer.isEmpty() && elapsed.compareTo(budget.limit()) > 0) {
                answer = reporter.best()
                        .flatMap(best -> asOrdinaryMove(best.line().get(0), referee, state));
                if (answer.isPresent() || hasAnswered || elapsed.compareTo(TIME_TO_START) > 0) {
                    thinking.stop();
                }
            }
        }
        hasAnswered = true;
        return CommandException.unlessAccepted(answer.get());
    }

    /** An AI that ignores the limits on nodes and depth is held to them by what it reports. */
    private static boolean exceeds(Thought thought, Budget budget) {
        return thought.nodes() > budget.nodes().orElse(Long.MAX_VALUE)
                || thought.depth() > budget.depth().orElse(Integer.MAX_VALUE);
    }

    private SearchReporter reporter(GameState state, Budget budget) {
        return new SearchReporter(manager, info, new Coordinates(state.board().size()), budget.lines());
    }

    /** Ends the player, and so forgets its tables. The next question starts another. */
    @Override
    public void close() {
        if (player != null) {
            player.session().close();
            player = null;
            hasAnswered = false;
        }
    }

    private AiSession session(GameState state) throws CommandException {
        int size = state.board().size();
        AiOptions options = info.aiOptions();
        Player now = player;
        if (now == null
                || !now.session().isOpen()
                || now.size() != size
                || !now.options().equals(options)) {
            close();
            now = new Player(CommandException.unlessAccepted(runner.open(aiId, options)), size, options);
            player = now;
        }
        return now.session();
    }

    private static Optional<Ruling<Action>> asOrdinaryMove(Point point, Referee referee, GameState state) {
        return referee.decision(state)
                .filter(Decision::isOrdinary)
                .map(decision -> decision.actionAt(state.board(), point))
                .filter(Ruling::isAccepted);
    }

    private static Optional<Ruling<Action>> await(Thinking<Action> thinking, long millis) throws InterruptedException {
        try {
            return Optional.of(thinking.answer().get(millis, TimeUnit.MILLISECONDS));
        } catch (TimeoutException stillThinking) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new IllegalStateException("An answer never completes exceptionally", e);
        }
    }
}
