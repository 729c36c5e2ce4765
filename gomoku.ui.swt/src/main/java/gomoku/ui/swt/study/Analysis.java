package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an AI thinking about one position. Each position has a search object of its own, and only the present one is
 * ever read, so a late thought about a position that has been left has nowhere to show.
 */
public final class Analysis implements AutoCloseable {
    public static final int LINES = 3;

    /** Some engines speak only when they move, so the AI is asked again and again, with more time each round. */
    private static final List<Duration> ROUNDS = Stream.of(120, 1_000, 5_000, 30_000, 300_000)
            .map(Duration::ofMillis)
            .toList();

    private static final int MOST_THREADS = 4;
    private static final double PROVED = 1e12;

    /** A search renews its lines one by one, so for a while their ranks say nothing of how they compare. */
    private static final Comparator<Thought> BEST_FIRST =
            Comparator.comparingDouble(Analysis::worth).reversed();

    /** What is wanted: an AI's view of a position. */
    public record Request(String aiId, Situation situation) {}

    private final class Search {
        private final Request request;
        private final Map<Integer, Thought> heard = new TreeMap<>();
        private volatile List<Thought> lines = List.of();
        private @Nullable Thinking<Action> thinking;
        private String problem = "";
        private int depth;

        Search(Request request) {
            this.request = request;
        }

        /** A new round starts shallow again, and stays unseen until it has caught up. */
        synchronized void hear(Thought thought) {
            if (thought.line().isEmpty() || thought.rank() > LINES) {
                return;
            }
            heard.put(thought.rank(), thought);
            Thought best = heard.values().iterator().next();
            if (lines.isEmpty() || best.depth() >= depth || best.winIn().isPresent()) {
                Set<Point> firstMoves = new HashSet<>();
                Board board = request.situation().position().board();
                lines = heard.values().stream()
                        .filter(line -> board.isVacant(line.line().get(0))
                                && firstMoves.add(line.line().get(0)))
                        .sorted(BEST_FIRST)
                        .toList();
                depth = best.depth();
                onChange.run();
            }
        }

        synchronized void endRound(Action answer) {
            if (heard.isEmpty()) {
                answer.point()
                        .ifPresent(point -> hear(Thought.about(List.of(point)).build()));
            }
            heard.clear();
        }
    }

    private final AiRunner runner;
    private final BoardService boards;
    private final Executor ui;
    private final Runnable onChange;
    private @Nullable AiSession session;
    private String sessionAi = "";
    private @Nullable Search search;

    /** {@code onChange} is called on any thread. Everything else happens on the executor's. */
    public Analysis(AiRunner runner, BoardService boards, Executor ui, Runnable onChange) {
        this.runner = runner;
        this.boards = boards;
        this.ui = ui;
        this.onChange = onChange;
    }

    /** Drops what is known of any other position, and starts on this one. */
    public void follow(Request request) {
        if (search != null && search.request.equals(request)) {
            return;
        }
        stop();
        search = new Search(request);
        if (request.situation().position().outcome().isEmpty()) {
            ask(search, 0);
        }
    }

    /** Starts again if the search has failed, since a plug-in that has come or gone may have been the cause. */
    void retry() {
        if (search != null && !search.problem.isEmpty()) {
            Request request = search.request;
            stop();
            follow(request);
        }
    }

    /** The best lines so far, the best first. */
    public List<Thought> lines() {
        return search == null ? List.of() : search.lines;
    }

    /** Why there is no analysis; empty text if nothing is wrong. */
    public String problem() {
        return search == null ? "" : search.problem;
    }

    public OptionalDouble blackWinRate() {
        if (search == null) {
            return OptionalDouble.empty();
        }
        Position position = search.request.situation().position();
        if (position.outcome().isPresent()) {
            return OptionalDouble.of(position.outcome()
                    .flatMap(Outcome::winner)
                    .map(winner -> winner == Colour.BLACK ? 1.0 : 0.0)
                    .orElse(0.5));
        }
        return search.lines.stream()
                .limit(1)
                .flatMapToDouble(best -> winRate(best).stream())
                .map(rate -> position.toMove() == Colour.BLACK ? rate : 1 - rate)
                .findFirst();
    }

    /** How a line stands, such as "62%" or "Wins in 4". An engine that gives no win rate is quoted by its score. */
    public static String verdict(Thought thought) {
        return words(thought, moves -> tr("Wins in {0}", moves), moves -> tr("Loses in {0}", moves));
    }

    /** The same in the few letters that fit on a point, such as "62%" or "W4". */
    static String tag(Thought thought) {
        return words(thought, moves -> tr("W{0}", moves), moves -> tr("L{0}", moves));
    }

    private static String words(Thought thought, IntFunction<String> wins, IntFunction<String> loses) {
        if (thought.winIn().isPresent()) {
            int plies = thought.winIn().getAsInt();
            return (plies > 0 ? wins : loses).apply((Math.abs(plies) + 1) / 2);
        }
        if (thought.winRate().isPresent()) {
            // Only a proof is certain.
            return Math.max(1, Math.min(99, Math.round(100 * thought.winRate().getAsDouble()))) + "%";
        }
        return thought.score().stream()
                .mapToObj(score -> (score > 0 ? "+" : "") + score)
                .findFirst()
                .orElse("");
    }

    /** Orders lines as their verdicts do. Of proved ones, a quicker win and a slower loss are better. */
    private static double worth(Thought thought) {
        if (thought.winIn().isPresent()) {
            return Integer.signum(thought.winIn().getAsInt()) * PROVED
                    - thought.winIn().getAsInt();
        }
        return thought.winRate().orElse(thought.score().orElse(0));
    }

    private static OptionalDouble winRate(Thought thought) {
        return thought.winIn().isPresent()
                ? OptionalDouble.of(thought.winIn().getAsInt() > 0 ? 1 : 0)
                : thought.winRate();
    }

    private void ask(Search mine, int round) {
        Situation situation = mine.request.situation();
        Budget budget = Budget.of(ROUNDS.get(round)).withLines(LINES);
        Ruling<Thinking<Action>> asked = situation
                .referee(boards)
                .flatMap(referee -> sessionOf(mine.request.aiId())
                        .map(ai -> ai.decide(referee, referee.start(situation.position()), budget, mine::hear)));
        if (asked.isRefused()) {
            fail(mine, asked.refusal());
            return;
        }
        mine.thinking = asked.value();
        var unused = asked.value().answer().thenAcceptAsync(answer -> goOn(mine, round, answer), ui);
    }

    private void goOn(Search mine, int round, Ruling<Action> answer) {
        if (!mine.equals(search)) {
            return;
        }
        if (answer.isRefused()) {
            fail(mine, answer.refusal());
            return;
        }
        mine.endRound(answer.value());
        boolean settled =
                round > 0 && mine.lines.stream().allMatch(line -> line.winIn().isPresent());
        if (!settled && round + 1 < ROUNDS.size()) {
            ask(mine, round + 1);
        }
    }

    private void fail(Search mine, String problem) {
        mine.problem = problem;
        onChange.run();
    }

    private Ruling<AiSession> sessionOf(String aiId) {
        if (session != null && session.isOpen() && sessionAi.equals(aiId)) {
            return Ruling.accepted(session);
        }
        closeSession();
        if (aiId.isEmpty()) {
            return Ruling.refused(tr("No AI that is installed can analyse under these rules."));
        }
        int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors() / 2);
        Ruling<AiSession> opened = runner.open(aiId, AiOptions.DEFAULT.withThreads(threads));
        session = opened.isAccepted() ? opened.value() : null;
        sessionAi = aiId;
        return opened;
    }

    private void stop() {
        if (search != null && search.thinking != null) {
            search.thinking.stop();
        }
        search = null;
    }

    private void closeSession() {
        if (session != null) {
            session.close();
            session = null;
        }
    }

    /** Ends the AI's threads and processes, until the next position is followed. */
    @Override
    public void close() {
        stop();
        closeSession();
    }
}
