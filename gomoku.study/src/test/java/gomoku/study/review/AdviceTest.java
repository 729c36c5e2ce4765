package gomoku.study.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.study.RuledPosition;
import gomoku.study.WithStudy;
import gomoku.study.analysis.AnalysisService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which moves a review advises, with an AI whose opinions are set by the test. */
class AdviceTest extends WithStudy {
    private static final Duration TIME = Duration.ofMillis(100);

    /** The nodes of a deep search: more than a first look gets. */
    private long deepFrom = 100_000;

    /** Black's win rate by the moves so far, and by whether the search is deep. */
    private BiFunction<String, Boolean, Double> opinion = (moves, deep) -> 0.5;

    /** The moves that the AI tries, the likeliest first. */
    private List<Point> favourites = points("a1 a3 a5 a7 a9 a11 a13 a15 o1 o3");

    @Test
    void aMoveThatADeeperSearchRefutesGivesWayToOneThatHolds() {
        opinion = (moves, deep) ->
                moves.startsWith("h8 c3 m13 e12") || (deep && moves.equals("h8 c3 m13 a1")) ? 0.99 : 0.5;

        Review review = review("h8 c3 m13 e12 k4");

        assertThat(review.remarks(15))
                .extracting(Review.Remark::sentence)
                .containsExactly("White's e12 is the losing move: the win rate falls from 50% to 1%. Better was a3.");
    }

    @Test
    void aMoveThatLooksSafeIsCheckedDeeplyTooBeforeItIsAdvised() {
        opinion = (moves, deep) ->
                moves.startsWith("h8 c3 m13 e12") ? 0.7 : deep && moves.equals("h8 c3 m13 a1") ? 0.99 : 0.5;

        assertThat(review("h8 c3 m13 e12").remarks(15))
                .singleElement()
                .satisfies(remark -> assertThat(remark.better()).startsWith(Point.of("a3")));
    }

    @Test
    void aNarrowEscapeGetsTheLongestCheck() {
        deepFrom = 1_000_000;
        opinion = (moves, deep) ->
                moves.startsWith("h8 c3 m13 e12") || (deep && moves.equals("h8 c3 m13 a1")) ? 0.99 : 0.85;

        assertThat(review("h8 c3 m13 e12 k4").remarks(15))
                .singleElement()
                .satisfies(remark -> assertThat(remark.better()).startsWith(Point.of("a3")));
    }

    @Test
    void whereNoMoveHoldsTheBlameGoesFurtherBack() {
        opinion =
                (moves, deep) -> moves.startsWith("h8 c3 m13 e12") || (deep && moves.startsWith("h8 c3")) ? 0.99 : 0.5;

        Review review = review("h8 c3 m13 e12 k4");

        assertThat(review.remarks(1)).extracting(Review.Remark::moveNumber).containsExactly(2);
        assertThat(review.verdict())
                .isEqualTo("White lost the game at move 2."
                        + " By move 4 the position was as good as lost: no move was found that holds.");
    }

    @Test
    void aFourIsJudgedByWhatFollowsItsBlock() {
        // Black's g8 makes a four, which White must block at f8.
        String before = "h8 k8 i8 c12 j8 m2";
        favourites = points("g8 f8 a1 a3");
        opinion = (moves, deep) -> moves.startsWith(before + " c3") || moves.startsWith(before + " g8 f8") ? 0.01 : 0.5;

        assertThat(review(before + " c3").remarks(15))
                .singleElement()
                .satisfies(remark -> assertThat(remark.better()).startsWith(Point.of("f8")));
    }

    @Test
    void aGameWithoutALosingMoveSaysWhy() {
        GameRecord game = record("freestyle", "h8 c3");
        Function<Outcome, String> verdict = result ->
                review(game.toBuilder().result(Optional.of(result)).build()).verdict();
        assertThat(review(game).verdict()).endsWith("still open, with a win rate of 50% for Black.");
        assertThat(verdict.apply(Outcome.draw(Outcome.Reason.AGREEMENT, ""))).endsWith("the game was drawn.");

        opinion = (moves, deep) -> 0.98;
        assertThat(review(game).verdict()).endsWith("White was already as good as lost at the start.");
        assertThat(verdict.apply(Outcome.win(Colour.WHITE, Outcome.Reason.TIME, "")))
                .endsWith("ended off the board, when Black still had a win rate of 98%.");
    }

    @Test
    void aStoppedReviewKeepsItsPartThroughAFileAndGoesOnFromThere(@TempDir Path folder) {
        opinion = (moves, deep) -> moves.startsWith("h8 c3 m13 e12 k4 b7") ? 0.99 : 0.5;
        GameRecord game = record("freestyle", "h8 c3 m13 e12 k4 b7 n9");
        AtomicBoolean stop = new AtomicBoolean();
        Review part = reviewer()
                .reviewUntil(game, TIME, done -> stop.set(done > 0.6), stop::get)
                .value();
        Path file = folder.resolve("part.sgf");
        assertThat(records.write(List.of(part.writeInto(game, 15)), file).value())
                .isEmpty();
        GameRecord saved =
                records.read(file, ReadOptions.DEFAULTS).value().get(0).record();
        assertThat(reviewer().storedIn(saved).orElseThrow().verdict())
                .isEqualTo(
                        "The review was stopped, and covers only what follows move 3. White lost the game at move 6.");

        // Were the end searched again, the losing move would go.
        opinion = (moves, deep) -> 0.5;
        Review whole = review(saved);
        assertThat(whole.firstStep()).isZero();
        assertThat(whole.writeInto(saved, 15).root().comment()).isEqualTo("White lost the game at move 6.");
    }

    @Test
    void aFolderIsReviewedIntoOneCollectionToWhichASecondRunOnlyAdds(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("a.sgf"), "(;GM[4]SZ[15]RU[freestyle];B[hh])(;GM[4]SZ[15]RU[freestyle];B[cc])");
        Files.writeString(folder.resolve("b.sgf"), "");
        FolderReview review = new FolderReview(reviewer(), records, TIME, 15);
        FolderReview.Summary first = review.run(folder, ReadOptions.DEFAULTS, part -> {}, () -> false)
                .value();
        assertThat(first.games()).isEqualTo(2);
        assertThat(first.leftOut()).singleElement().asString().contains("b.sgf");

        Files.writeString(
                first.collection(), Files.readString(first.collection()).replace("B[cc]", "B[cc]C[Mine]"));
        Files.writeString(folder.resolve("b.sgf"), "(;GM[4]SZ[15]RU[freestyle];B[dd])");
        assertThat(review.run(folder, ReadOptions.DEFAULTS, part -> {}, () -> false)
                        .value()
                        .games())
                .isEqualTo(3);
        assertThat(first.collection()).content().contains("C[Mine]", "B[dd]");
    }

    @Test
    void aFoldersReviewKeepsNotesSavedMeanwhileAndSaysWhatItAssumed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.sgf"), "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[cc])");
        Path collection = folder.resolve("reviewed.sgf");
        DoubleConsumer takeNotes = part -> {
            if (Files.exists(collection)) {
                assertThatCode(() -> Files.writeString(collection, "(;GM[4]SZ[15]RU[renju];B[hh]C[Mine])"))
                        .doesNotThrowAnyException();
            }
        };

        FolderReview.Summary summary = new FolderReview(reviewer(), records, TIME, 15)
                .run(folder, ReadOptions.DEFAULTS.assuming("renju", 15), takeNotes, () -> false)
                .value();

        assertThat(summary.games()).isEqualTo(2);
        assertThat(collection).content().contains("C[Mine]", "B[cc]");
        assertThat(summary.doubts().orElseThrow()).containsOnlyOnce("a.sgf").containsIgnoringCase("renju");
    }

    private Review review(String moves) {
        return review(record("freestyle", moves));
    }

    private Review review(GameRecord game) {
        return reviewer().review(game, TIME, part -> {}, () -> false).value();
    }

    private Reviewer reviewer() {
        return ReviewService.reproducible(
                engine.boards(), engine.catalog(), new AnalysisService(engine.aiRunner()), solver);
    }

    @BeforeEach
    void installTheAi() {
        engine.add(new AiProvider() {
            @Override
            public String id() {
                return "scripted";
            }

            @Override
            public String name() {
                return "Scripted";
            }

            @Override
            public int strength() {
                return Integer.MAX_VALUE;
            }

            @Override
            public AiPlayer create(AiOptions options) {
                return AdviceTest.this::think;
            }
        });
    }

    private Point think(Turn turn) {
        Point move = favourites.stream()
                .filter(turn.allowedPoints()::contains)
                .findFirst()
                .orElseThrow();
        String moves = movesOf(new RuledPosition("freestyle", turn.position()));
        double black = opinion.apply(moves, turn.budget().nodes().orElseThrow() > deepFrom);
        turn.report(Thought.about(List.of(move))
                .winRate(turn.position().toMove() == Colour.BLACK ? black : 1 - black)
                .build());
        return move;
    }
}
