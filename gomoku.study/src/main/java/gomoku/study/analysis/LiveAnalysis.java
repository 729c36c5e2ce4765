package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.analysis.FirstMoves;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.study.RuledPosition;
import gomoku.study.memory.Valuations;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an AI thinking about one position. Each position has a search object of its own, and only the present one is
 * ever read, so a late thought about a position that has been left has nowhere to show.
 */
public final class LiveAnalysis implements AutoCloseable {
    /** The most milliseconds that every engine can count, and as good as no limit. */
    private static final Duration ENDLESS = Duration.ofDays(24);

    /** Some engines speak only when they move, so the AI is asked again and again, with more time each round. */
    private static final List<Duration> ROUNDS = List.of(
            Duration.ofMillis(120),
            Duration.ofSeconds(1),
            Duration.ofSeconds(5),
            Duration.ofSeconds(30),
            Duration.ofMinutes(5),
            Duration.ofHours(1),
            ENDLESS);

    private static final int MOST_LINES_ASKED = 32;

    /** What is wanted: an AI's view of a position, among these moves. */
    public record Request(String aiId, RuledPosition subject, AnalysisLimits limits, FirstMoves moves) {}

    /** How much work has gone into the position since it was shown. */
    public record Effort(int depth, long nodes, Duration time, boolean ended) {}

    private final class Search {
        private final Request request;
        private final List<Duration> rounds;
        private final long start = System.nanoTime();
        private volatile ShownLines shown = ShownLines.NONE;
        private volatile int depth;
        private volatile long nodes;
        private long earlierNodes;
        private int linesAsked;
        private List<Point> searchMoves = List.of();
        private Optional<Duration> lasted = Optional.empty();
        private @Nullable AnalysisTask task;
        private String problem = "";

        Search(Request request) {
            this.request = request;
            AnalysisLimits limits = request.limits();
            boolean limited = limits.time().isPresent() || limits.nodes().isPresent();
            rounds = limited ? List.of(limits.time().orElse(ENDLESS)) : ROUNDS;
            linesAsked = limits.lines();
        }

        Ruling<AnalysisTask> begin(int round, Analyser ai, Referee referee) {
            Position position = request.subject().position();
            return request.moves().in(referee, position).map(among -> {
                searchMoves = among;
                Budget timed =
                        Budget.of(rounds.get(round)).withLines(linesAsked).withSearchMoves(among);
                OptionalLong most = request.limits().nodes();
                return ai.watch(
                        referee,
                        referee.start(position),
                        most.isPresent() ? timed.withNodes(most.getAsLong()) : timed,
                        (best, heard) -> hear(referee, best, heard));
            });
        }

        /** A new round starts shallow again, and stays unseen until it has caught up. */
        synchronized boolean hear(Referee referee, List<Thought> best, List<Thought> heard) {
            int reached = heard.stream().mapToInt(Thought::depth).max().orElse(0);
            nodes = earlierNodes
                    + heard.stream().mapToLong(Thought::nodes).max().orElse(0);
            if (!best.isEmpty()
                    && (shown.lines().isEmpty()
                            || reached >= depth
                            || best.get(0).winIn().isPresent())) {
                depth = Math.max(depth, reached);
                shown = ShownLines.of(
                        referee,
                        request.subject().position(),
                        best.stream().limit(request.limits().lines()).toList());
            }
            onChange.run();
            // Not every AI counts its own nodes. It is stopped between depths, when all its lines are renewed.
            long most = request.limits().nodes().orElse(Long.MAX_VALUE);
            return !heard.isEmpty() && heard.stream().allMatch(line -> line.nodes() >= most);
        }

        synchronized void endRound(AnalysisResult result) {
            earlierNodes = nodes;
            // An engine that takes no search moves spends lines on mirror images and on excluded points.
            int missing = Math.max(0, request.limits().lines() - result.lines().size());
            linesAsked = Math.min(MOST_LINES_ASKED, linesAsked + 2 * missing);
            // Of an engine that only moves, that move is shown.
            if (result.lines().isEmpty()) {
                result.choice()
                        .point()
                        .filter(point -> searchMoves.isEmpty() || searchMoves.contains(point))
                        .ifPresent(point -> shown = new ShownLines(
                                List.of(Thought.about(List.of(point)).build()), Optional.empty()));
            }
        }

        Duration time() {
            return lasted.orElse(Duration.ofNanos(System.nanoTime() - start));
        }

        void end(String cause) {
            lasted = Optional.of(time());
            problem = cause;
            onChange.run();
        }
    }

    private final AnalysisService service;
    private final BoardService boards;
    private final Executor ui;
    private final Runnable onChange;
    private @Nullable Analyser analyser;
    private @Nullable Search search;

    /** {@code onChange} is called on any thread. Everything else happens on the executor's. */
    public LiveAnalysis(AnalysisService service, BoardService boards, Executor ui, Runnable onChange) {
        this.service = service;
        this.boards = boards;
        this.ui = ui;
        this.onChange = onChange;
    }

    /** Leaves any other position, and starts on this one. */
    public void follow(Request request) {
        if (search != null && search.request.equals(request)) {
            return;
        }
        stop();
        search = new Search(request);
        if (request.subject().position().outcome().isEmpty()) {
            ask(search, 0);
        }
    }

    /** Starts again if the search has failed, since a plug-in that has come or gone may have been the cause. */
    public void retry() {
        if (search != null && !search.problem.isEmpty()) {
            Request request = search.request;
            stop();
            follow(request);
        }
    }

    /** The best lines so far, the best first. */
    public List<Thought> lines() {
        return shown().lines();
    }

    ShownLines shown() {
        return search == null ? ShownLines.NONE : search.shown;
    }

    public Optional<Effort> effort() {
        return Optional.ofNullable(search)
                .filter(now -> now.task != null)
                .map(now -> new Effort(now.depth, now.nodes, now.time(), now.lasted.isPresent()));
    }

    /** Why there is no analysis; empty text if nothing is wrong. */
    public String problem() {
        return search == null ? "" : search.problem;
    }

    public OptionalDouble blackWinRate() {
        if (search == null) {
            return OptionalDouble.empty();
        }
        Position position = search.request.subject().position();
        if (position.outcome().isPresent()) {
            return OptionalDouble.of(position.outcome()
                    .flatMap(Outcome::winner)
                    .map(winner -> winner == Colour.BLACK ? 1.0 : 0.0)
                    .orElse(0.5));
        }
        return lines().stream()
                .limit(1)
                .flatMapToDouble(best -> Valuations.winRate(best).stream())
                .map(rate -> position.toMove() == Colour.BLACK ? rate : 1 - rate)
                .findFirst();
    }

    private void ask(Search mine, int round) {
        Request request = mine.request;
        Ruling<AnalysisTask> asked = request.subject()
                .referee(boards)
                .flatMap(referee -> analyserOf(request).flatMap(ai -> mine.begin(round, ai, referee)));
        if (asked.isRefused()) {
            mine.end(asked.refusal());
            return;
        }
        mine.task = asked.value();
        var unused = asked.value().result().thenAcceptAsync(result -> goOn(mine, round, result), ui);
    }

    private void goOn(Search mine, int round, Ruling<AnalysisResult> answer) {
        if (!mine.equals(search)) {
            return;
        }
        if (answer.isRefused()) {
            mine.end(answer.refusal());
            return;
        }
        mine.endRound(answer.value());
        boolean settled =
                round > 0 && lines().stream().allMatch(line -> line.winIn().isPresent());
        if (!settled && round + 1 < mine.rounds.size()) {
            ask(mine, round + 1);
            onChange.run();
        } else {
            mine.end(lines().isEmpty() ? tr("This AI does not keep to the points that you chose.") : "");
        }
    }

    private Ruling<Analyser> analyserOf(Request request) {
        if (request.aiId().isEmpty()) {
            return Ruling.refused(tr("No AI that is installed can analyse under these rules."));
        }
        AiOptions options = request.limits().aiOptions();
        if (analyser == null
                || !analyser.aiId().equals(request.aiId())
                || !analyser.options().equals(options)) {
            closeAnalyser();
            analyser = service.open(request.aiId(), options);
        }
        return Ruling.accepted(analyser);
    }

    private void closeAnalyser() {
        if (analyser != null) {
            analyser.close();
            analyser = null;
        }
    }

    private void stop() {
        if (search != null && search.task != null) {
            search.task.stop();
        }
        search = null;
    }

    /** Ends the AI's threads and processes, until the next position is followed. */
    @Override
    public void close() {
        stop();
        closeAnalyser();
    }
}
