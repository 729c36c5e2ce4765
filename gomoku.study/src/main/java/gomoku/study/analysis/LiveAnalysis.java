package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.BoardService;
import gomoku.study.RuledPosition;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an AI thinking about one position. Each position has a search object of its own, and only the present one is
 * ever read, so a late thought about a position that has been left has nowhere to show.
 */
public final class LiveAnalysis implements AutoCloseable {
    public static final int LINES = 3;

    /** Some engines speak only when they move, so the AI is asked again and again, with more time each round. */
    private static final List<Duration> ROUNDS = Stream.of(120, 1_000, 5_000, 30_000, 300_000)
            .map(Duration::ofMillis)
            .toList();

    private static final int MOST_THREADS = 4;

    /** What is wanted: an AI's view of a position. */
    public record Request(String aiId, RuledPosition subject) {}

    private final class Search {
        private final Request request;

        private volatile List<Thought> lines = List.of();
        private @Nullable AnalysisTask task;
        private String problem = "";
        private int depth;

        Search(Request request) {
            this.request = request;
        }

        /** A new round starts shallow again, and stays unseen until it has caught up. */
        synchronized void hear(List<Thought> byRank) {
            List<Thought> heard =
                    byRank.stream().filter(thought -> !thought.line().isEmpty()).toList();
            if (heard.isEmpty()) {
                return;
            }
            Thought best = heard.get(0);
            if (lines.isEmpty() || best.depth() >= depth || best.winIn().isPresent()) {
                Set<Point> firstMoves = new HashSet<>();
                Board board = request.subject().position().board();
                lines = heard.stream()
                        .filter(line -> board.isVacant(line.line().get(0))
                                && firstMoves.add(line.line().get(0)))
                        .sorted(Scores.BEST_FIRST)
                        .toList();
                depth = best.depth();
                onChange.run();
            }
        }

        /** Of an engine that only moves, that move is shown. */
        void endRound(AnalysisResult result) {
            if (result.lines().stream().allMatch(thought -> thought.line().isEmpty())) {
                result.choice()
                        .point()
                        .ifPresent(point ->
                                hear(List.of(Thought.about(List.of(point)).build())));
            }
        }
    }

    private final AiRunner runner;
    private final BoardService boards;
    private final Executor ui;
    private final Runnable onChange;
    private @Nullable Analyser analyser;
    private @Nullable Search search;

    /** {@code onChange} is called on any thread. Everything else happens on the executor's. */
    public LiveAnalysis(AiRunner runner, BoardService boards, Executor ui, Runnable onChange) {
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
        Position position = search.request.subject().position();
        if (position.outcome().isPresent()) {
            return OptionalDouble.of(position.outcome()
                    .flatMap(Outcome::winner)
                    .map(winner -> winner == Colour.BLACK ? 1.0 : 0.0)
                    .orElse(0.5));
        }
        return search.lines.stream()
                .limit(1)
                .flatMapToDouble(best -> Scores.winRate(best).stream())
                .map(rate -> position.toMove() == Colour.BLACK ? rate : 1 - rate)
                .findFirst();
    }

    private void ask(Search mine, int round) {
        RuledPosition subject = mine.request.subject();
        Budget budget = Budget.of(ROUNDS.get(round)).withLines(LINES);
        Predicate<List<Thought>> listener = lines -> {
            mine.hear(lines);
            return false;
        };
        Ruling<AnalysisTask> asked = subject.referee(boards)
                .flatMap(referee -> analyserOf(mine.request.aiId())
                        .map(ai -> ai.analyseUntil(referee, referee.start(subject.position()), budget, listener)));
        if (asked.isRefused()) {
            fail(mine, asked.refusal());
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

    private Ruling<Analyser> analyserOf(String aiId) {
        if (aiId.isEmpty()) {
            return Ruling.refused(tr("No AI that is installed can analyse under these rules."));
        }
        if (analyser == null || !analyser.aiId().equals(aiId)) {
            closeAnalyser();
            int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors() / 2);
            analyser = new Analyser(runner, aiId, AiOptions.DEFAULT.withThreads(threads));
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
