package gomoku.gomocup.brain;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.gomocup.brain.TimeAllocator.Allowance;
import gomoku.gomocup.protocol.Coordinates;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The AI that is being served. It is kept from game to game, with its tables, while its conditions stay the same. */
final class AiDriver implements AutoCloseable {
    private static final long POLL_MILLIS = 4;
    private static final Duration WARM_UP = Duration.ofMillis(150);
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
    private @Nullable Player player;
    private boolean hasAnswered;

    AiDriver(AiRunner runner, String aiId, InfoSettings info, Manager manager) {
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
        Thinking<Action> thinking = session(state).decide(referee, state, Budget.of(WARM_UP), thought -> {});
        hasAnswered = await(thinking, LONGEST_WARM_UP.toMillis()).isPresent();
    }

    /** The AI's answer to the decision that is due, sooner if the manager asks for it. */
    Action decide(Referee referee, GameState state, Allowance allowance) throws CommandException, InterruptedException {
        long start = System.nanoTime();
        Budget budget = allowance.budget();
        SearchReporter reporter =
                new SearchReporter(manager, new Coordinates(state.board().size()), budget.lines());
        Thinking<Action> thinking = session(state).decide(referee, state, budget, reporter::accept);
        Optional<Ruling<Action>> answer = await(thinking, POLL_MILLIS);
        while (answer.isEmpty()) {
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            if (manager.wantsAnswerNow() || (manager.isLeaving() && elapsed.compareTo(TIME_AFTER_END) > 0)) {
                thinking.stop();
            }
            reporter.reportIfDue(elapsed);
            answer = await(thinking, POLL_MILLIS);
            if (answer.isEmpty() && elapsed.compareTo(allowance.deadline()) > 0) {
                answer = reporter.bestSoFar().flatMap(point -> asOrdinaryMove(point, referee, state));
                if (answer.isPresent() || hasAnswered || elapsed.compareTo(TIME_TO_START) > 0) {
                    thinking.stop();
                }
            }
        }
        hasAnswered = true;
        reporter.tell();
        return CommandException.unlessAccepted(answer.get());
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
