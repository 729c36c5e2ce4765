package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.app.Catalog;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.study.analysis.Analyser;
import gomoku.study.analysis.AnalysisService;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Reviews games with the strongest AI and the solver. */
@Component(service = Reviewer.class)
public final class ReviewService implements Reviewer {
    /** No game on the largest board is longer, unless it is mostly passes. */
    private static final int MOST_STEPS = 2000;

    /** How many times as long as planned a search may take. This bounds an AI that is slow, or ignores nodes. */
    private static final int PATIENCE = 5;

    private static final int ENDLESS_PATIENCE = 10_000;

    private final BoardService boards;
    private final Catalog catalog;
    private final AnalysisService analysis;
    private final Solver solver;
    private final int patience;

    @Activate
    public ReviewService(
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference AnalysisService analysis,
            @Reference Solver solver) {
        this(boards, catalog, analysis, solver, PATIENCE);
    }

    /** One whose searches only their nodes end, so that it gives the same review however busy the machine is. */
    public static Reviewer reproducible(BoardService boards, Catalog catalog, AnalysisService analysis, Solver solver) {
        return new ReviewService(boards, catalog, analysis, solver, ENDLESS_PATIENCE);
    }

    private ReviewService(BoardService boards, Catalog catalog, AnalysisService analysis, Solver solver, int patience) {
        this.boards = boards;
        this.catalog = catalog;
        this.analysis = analysis;
        this.solver = solver;
        this.patience = patience;
    }

    @Override
    public Ruling<Review> review(
            GameRecord game, Duration timePerMove, DoubleConsumer progress, BooleanSupplier cancelled) {
        return reviewUntil(game, timePerMove, progress, cancelled)
                .flatMap(review -> cancelled.getAsBoolean() || review.firstStep() > 0
                        ? Ruling.refused(PositionSearch.cancellation().reason())
                        : Ruling.accepted(review));
    }

    @Override
    public Ruling<Review> reviewUntil(
            GameRecord game, Duration timePerMove, DoubleConsumer progress, BooleanSupplier stopped) {
        List<Node> line = game.line();
        if (line.stream().noneMatch(node -> node.action().isPresent())) {
            return Ruling.refused(tr("There are no moves to review."));
        }
        if (line.size() > MOST_STEPS) {
            return Ruling.refused(tr("The game has {0} steps. A review takes at most {1}.", line.size(), MOST_STEPS));
        }
        List<Assessment> done = GameReview.storedIn(game)
                .filter(earlier -> earlier.canGoOn(game, timePerMove))
                .map(GameReview::assessments)
                .orElse(List.of());
        return boards.referee(game.ruleId(), game.openingId(), game.size())
                .flatMap(referee -> game.replay(referee).map(end -> PlayedLine.of(game, referee)))
                .flatMap(played -> strongestAi(game).flatMap(analyser -> {
                    try (Analyser ai = analyser) {
                        return boards.referee(game.ruleId(), game.size())
                                .map(plain -> new PositionSearch(
                                        plain, ai, solver, analysis.memory(), timePerMove, patience, stopped))
                                .flatMap(search -> run(new BackwardAnalysis(search, played, done), progress, stopped));
                    }
                }))
                .map(assessments -> new GameReview(line, assessments, game.result(), timePerMove));
    }

    private static Ruling<List<Assessment>> run(
            BackwardAnalysis analysis, DoubleConsumer progress, BooleanSupplier stopped) {
        try {
            analysis.run(progress);
        } catch (PositionSearch.Aborted aborted) {
            if (!stopped.getAsBoolean() || analysis.done().size() < 2) {
                return Ruling.refused(aborted.reason());
            }
        }
        return Ruling.accepted(analysis.done());
    }

    @Override
    public Optional<Review> storedIn(GameRecord record) {
        return GameReview.storedIn(record).map(Review.class::cast);
    }

    private Ruling<Analyser> strongestAi(GameRecord game) {
        return catalog.strongestOpponent(game.ruleId(), game.size())
                .map(ai -> Ruling.accepted(analysis.open(ai.id(), AiOptions.DEFAULT.withSeed(0))))
                .orElseGet(() -> Ruling.refused(tr("No AI that is installed plays {0}.", game.ruleId())));
    }
}
