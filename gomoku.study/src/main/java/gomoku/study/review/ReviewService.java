package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.api.study.Solver;
import gomoku.study.analysis.Analyser;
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

    private final BoardService boards;
    private final Catalog catalog;
    private final AiRunner runner;
    private final Solver solver;

    @Activate
    public ReviewService(
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference AiRunner runner,
            @Reference Solver solver) {
        this.boards = boards;
        this.catalog = catalog;
        this.runner = runner;
        this.solver = solver;
    }

    @Override
    public Ruling<Review> review(
            GameRecord game, Duration timePerMove, DoubleConsumer progress, BooleanSupplier cancelled) {
        List<Node> line = game.line();
        if (line.stream().noneMatch(node -> node.action().isPresent())) {
            return Ruling.refused(tr("There are no moves to review."));
        }
        if (line.size() > MOST_STEPS) {
            return Ruling.refused(tr("The game has {0} steps. A review takes at most {1}.", line.size(), MOST_STEPS));
        }
        return boards.referee(game.ruleId(), game.openingId(), game.size())
                .flatMap(referee -> game.replay(referee).map(end -> PlayedLine.of(game, referee)))
                .flatMap(replayed -> strongestAi(game).flatMap(analyser -> {
                    try (Analyser ai = analyser) {
                        return boards.referee(game.ruleId(), game.size())
                                .map(plain -> new PositionAssessor(plain, ai, solver, timePerMove, cancelled))
                                .flatMap(assessor ->
                                        new BackwardAnalysis(assessor, replayed).assessAll(progress, cancelled));
                    }
                }))
                .map(assessments -> new GameReview(line, assessments));
    }

    @Override
    public Optional<Review> storedIn(GameRecord record) {
        return GameReview.storedIn(record);
    }

    private Ruling<Analyser> strongestAi(GameRecord game) {
        return catalog.strongestOpponent(game.ruleId(), game.size())
                .map(ai -> Ruling.accepted(new Analyser(runner, ai.id(), AiOptions.DEFAULT.withSeed(0))))
                .orElseGet(() -> Ruling.refused(tr("No AI that is installed plays {0}.", game.ruleId())));
    }
}
