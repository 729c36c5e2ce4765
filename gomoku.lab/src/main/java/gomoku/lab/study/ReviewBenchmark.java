package gomoku.lab.study;

import gomoku.ai.minimax.MinimaxAi;
import gomoku.ai.minimax.SolverService;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.engine.Standalone;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.renju.Renju;
import gomoku.study.GameFolder;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.review.PlayedLine;
import gomoku.study.review.ReviewService;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reviews games that end in a five, and tries to prove each advised move lost with twenty times the time for a move.
 *
 * <p>Usage: {@code ReviewBenchmark LOG MILLISECONDS GAMES PATH...}. Each path is a file or a folder, from which that
 * many games are drawn. If it has no more, all are taken, however they end. The log gets a line a game, and a second
 * run goes on where the first ended.
 */
public final class ReviewBenchmark {
    private static final int CHECK_FACTOR = 20;

    /** What {@code gomoku bench} visits on an idle core. */
    private static final int NODES_PER_MILLISECOND = 600;

    private static final long SEED = 20;

    private record Named(String name, LoadedGame game) {}

    private final Standalone engine;
    private final Duration time;

    private ReviewBenchmark(Standalone engine, Duration time) {
        this.engine = engine;
        this.time = time;
    }

    public static void main(String[] arguments) throws IOException {
        Path log = Path.of(arguments[0]);
        Duration time = Duration.ofMillis(Long.parseLong(arguments[1]));
        int count = Integer.parseInt(arguments[2]);
        try (Scratch scratch = new Scratch();
                Standalone engine = new Standalone(scratch.folder())
                        .add(new Freestyle(), new Standard(), new Renju(), new MinimaxAi())) {
            ReviewBenchmark benchmark = new ReviewBenchmark(engine, time);
            for (String path : List.of(arguments).subList(3, arguments.length)) {
                benchmark.run(Path.of(path), count, log);
            }
        }
    }

    private void run(Path source, int count, Path log) throws IOException {
        List<String> logged = Files.exists(log) ? Files.readAllLines(log) : List.of();
        List<String[]> rows = new ArrayList<>();
        for (Named game : draw(source, count)) {
            String line = logged.stream()
                    .filter(row -> row.startsWith(game.name() + "\t"))
                    .findFirst()
                    .orElse(null);
            if (line == null) {
                line = game.name() + "\t" + measure(game.game().record());
                Files.writeString(log, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
            rows.add(line.split("\t", -1));
        }
        IntToLongFunction sum = column ->
                rows.stream().mapToLong(row -> Long.parseLong(row[column])).sum();
        System.out.printf(
                "%s: %d games, %d with a losing move; %d advised moves, %d proved lost; %d ms of processor time a move%n",
                source,
                rows.size(),
                sum.applyAsLong(3),
                sum.applyAsLong(4),
                sum.applyAsLong(5),
                sum.applyAsLong(2) / Math.max(1, sum.applyAsLong(1)));
    }

    private List<Named> draw(Path source, int count) throws IOException {
        Records records = RecordService.standalone(engine.boards());
        List<Named> games = new ArrayList<>();
        try (Stream<Path> files = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            GameFolder.of(files.filter(Files::isRegularFile).sorted().toList(), records, ReadOptions.DEFAULTS)
                    .games()
                    .forEach(entry -> games.add(new Named(entry.file() + "#" + entry.number(), entry.game())));
        }
        Collections.shuffle(games, new Random(SEED));
        return games.stream()
                .filter(named ->
                        games.size() <= count || endsInFive(named.game().record()))
                .limit(count)
                .toList();
    }

    private boolean endsInFive(GameRecord game) {
        Ruling<GameState> end = referee(game).flatMap(game::replay);
        return end.isAccepted()
                && end.value()
                        .position()
                        .outcome()
                        .filter(outcome -> outcome.reason() == Outcome.Reason.LINE)
                        .isPresent();
    }

    /** The moves, the review's processor time, its losing moves, its advised moves, those proved lost, and notes. */
    private String measure(GameRecord game) {
        Duration start = processorTime();
        Review review = review(game);
        long millis = processorTime().minus(start).toMillis();
        List<Review.Remark> remarks = review.remarks(Reviewer.USUAL_THRESHOLD);
        PlayedLine line = PlayedLine.of(game, referee(game).value());
        Map<Integer, Point> advice = new TreeMap<>();
        remarks.forEach(remark -> advice.put(remark.step(), remark.better().get(0)));
        List<String> lost = new ArrayList<>();
        advice.forEach((step, move) -> {
            if (isProvedLost(line.referee().rules(), line.positionAfter(step - 1), move)) {
                lost.add(step + "." + move);
            }
        });
        long losing = remarks.stream()
                .filter(remark -> remark.kind() == Review.Kind.LOSING_MOVE)
                .count();
        return Stream.of(game.head(), millis, losing, advice.size(), lost.size(), lost, game.ruleId(), review.verdict())
                .map(String::valueOf)
                .collect(Collectors.joining("\t"));
    }

    /** With nothing remembered, so that the order of the games does not matter. */
    private Review review(GameRecord game) {
        Solver solver = new SolverService();
        try (AnalysisService analysis = AnalysisService.standalone(engine.aiRunner(), solver)) {
            return ReviewService.reproducible(engine.boards(), engine.catalog(), analysis, solver)
                    .review(game, time, part -> {}, () -> false)
                    .value();
        }
    }

    /** By a new engine, which knows nothing of the review. */
    private boolean isProvedLost(RuleSet rules, Position position, Point move) {
        Position after = rules.play(position, Move.at(position.toMove(), move)).value();
        if (after.outcome().isPresent()) {
            return after.outcome().get().winner().equals(Optional.of(after.toMove()));
        }
        AtomicBoolean proved = new AtomicBoolean();
        SearchRequest request = new SearchRequest()
                .nodes(CHECK_FACTOR * time.toMillis() * NODES_PER_MILLISECOND)
                .reportTo(lines -> proved.set(Score.isProved(lines.get(0).score())))
                .stopWhen(proved::get);
        return Score.isWin(Searchers.of(rules, after.board().size(), AiOptions.DEFAULT)
                .search(after, request)
                .get(0)
                .score());
    }

    private Ruling<Referee> referee(GameRecord game) {
        return engine.boards().referee(game.ruleId(), game.openingId(), game.size());
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
