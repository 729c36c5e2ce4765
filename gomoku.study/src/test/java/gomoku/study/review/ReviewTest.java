package gomoku.study.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gomoku.ai.basic.PatternsAi;
import gomoku.ai.minimax.MinimaxAi;
import gomoku.ai.minimax.SolverService;
import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.MoveList;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.study.Review;
import gomoku.api.study.Review.Kind;
import gomoku.api.study.Reviewer;
import gomoku.engine.Standalone;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.study.analysis.AnalysisService;
import gomoku.testkit.SharedData;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ReviewTest {
    private static final Duration TIME = Duration.ofMillis(1);

    /** Black has the open three h8-j8 at move 7 and plays elsewhere; White then makes an open four. */
    private static final String THROWN_AWAY = "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3";

    private final MinimaxAi minimax = new MinimaxAi();
    private Standalone engine;
    private Reviewer reviewer;

    @TempDir
    Path home;

    @BeforeEach
    void start() {
        engine = new Standalone(home).add(new Freestyle(), new Renju(), minimax);
        reviewer = ReviewService.reproducible(
                engine.boards(), engine.catalog(), new AnalysisService(engine.aiRunner()), new SolverService());
    }

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void aMoveCanBothMissAWinAndLoseTheGame() {
        Review review = review(game("freestyle", THROWN_AWAY));

        List<Review.Remark> seventh = review.remarks(100).stream()
                .filter(remark -> remark.moveNumber() == 7)
                .toList();
        assertThat(seventh).extracting(Review.Remark::kind).containsExactly(Kind.MISSED_WIN, Kind.LOSING_MOVE);
        assertThat(seventh.get(0).sentence()).matches("Black had a win by fours starting at (g8|k8)\\.");
        assertThat(seventh.get(1).sentence())
                .startsWith("Black's o15 is the losing move: it gives White a win by fours");
        assertThat(review.winRates().subList(6, 11)).containsExactly(1.0, 0.0, 0.0, 0.0, 0.0);
        assertThat(review.remarks(1)).allMatch(remark -> remark.moveNumber() <= 7);
    }

    @Test
    void aLossThatShowsOnAForcedBlockIsBlamedOnTheLastMoveWithAChoice() {
        Path file = SharedData.folder("psq").resolve("renju-2021/0_4_3_2.psq");
        GameRecord game = RecordService.standalone(engine.boards())
                .read(file, ReadOptions.DEFAULTS)
                .value()
                .get(0)
                .record();

        Review review = reviewer.review(game, Duration.ofMillis(10), part -> {}, () -> false)
                .value();

        assertThat(review.remarks(100))
                .filteredOn(remark -> remark.kind() == Kind.LOSING_MOVE)
                .singleElement()
                .satisfies(remark -> assertThat(remark.moveNumber()).isLessThan(15));
    }

    @Test
    void aPositionThatIsAlreadyLostGetsNoAdvice() {
        Review review = review(game("renju", "h8 h9 i8 a1 j8 a2 g8 f8 k8"));

        assertThat(review.remarks(1)).noneMatch(remark -> remark.moveNumber() > 4);
        assertThat(review.verdict()).startsWith("White lost the game at move 4. By move 6");
    }

    @Test
    void aSlowerWinIsNoMissedWin() {
        // The four on c3-f3 delays the open four on the eighth row, and does not give it up.
        Review review = review(game("freestyle", "c3 b3 d3 a15 e3 o1 h8 o15 i8 a10 j8 k1 f3 g3 k8 g8 l8"));

        assertThat(review.remarks(1)).noneMatch(remark -> remark.moveNumber() >= 13);
    }

    @Test
    void aFoulIsTheLosingMove() {
        Review review = review(game("renju", "h8 a1 i8 a15 j9 o1 j10 o15 j8"));

        assertThat(review.remarks(100))
                .filteredOn(remark -> remark.kind() == Kind.LOSING_MOVE)
                .singleElement()
                .satisfies(remark -> assertThat(remark.played()).hasToString("j8"));
    }

    @Test
    void anAiThatJudgesOtherwiseUntilItIsGivenTimeShowsNoStepInItsWinRates() {
        engine.remove(minimax);
        engine.add(new SlowStarter());

        assertThat(review(game("freestyle", "h8 h9 i9")).winRates()).containsOnly(0.5);
    }

    private static final class SlowStarter implements AiProvider {
        private boolean ready;

        @Override
        public String id() {
            return "slow-starter";
        }

        @Override
        public String name() {
            return "Slow starter";
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> {
                ready |= turn.budget().limit().toSeconds() >= 4;
                Point move = Point.of("a1");
                turn.report(Thought.about(List.of(move))
                        .depth(9)
                        .winRate(ready ? 0.5 : 0.9)
                        .build());
                return move;
            };
        }
    }

    @Test
    void theThresholdDecidesWhatIsAMistake() {
        GameReview review = scripted("h8 h9 i9", 0.5, 0.5, 0.7, 0.35);

        assertThat(review.remarks(21)).isEmpty();
        assertThat(review.remarks(20))
                .extracting(Review.Remark::sentence)
                .containsExactly("White's h9 is a mistake: the win rate falls from 50% to 30%. Better was a1.");
        assertThat(review.remarks(5)).extracting(Review.Remark::moveNumber).containsExactly(2, 3);
    }

    @Test
    void markingAnewKeepsWhatTheUserWroteAndNothingElse() {
        GameReview review = scripted("h8 h9 i9", 0.5, 0.5, 0.7, 0.35);
        List<Node> line = new ArrayList<>(review.line());
        line.set(2, line.get(2).withComment("My own words."));
        GameRecord game =
                GameRecord.builder(15, "freestyle").root(Node.chain(line)).build();

        GameRecord strict = review.writeInto(game, 5);
        assertThat(strict.line().get(2).comment())
                .startsWith("White's h9 is a mistake")
                .endsWith("My own words.");
        assertThat(strict.line().get(1).children()).extracting(Node::toString).containsExactly("h9", "a1");
        assertThat(review.writeInto(strict, 5).root().hasSameTreeAs(strict.root()))
                .isTrue();

        GameRecord lenient = review.writeInto(strict, 50);
        assertThat(lenient.line()).extracting(Node::comment).containsExactly(review.verdict(), "", "My own words.", "");
        assertThat(lenient.line())
                .allMatch(node ->
                        node.children().size() <= 1 && !node.properties().containsKey("BM"));
    }

    @Test
    void aReviewSurvivesSavingAsSgf() {
        GameRecord game = game("freestyle", THROWN_AWAY);
        Review review = review(game);
        Records records = RecordService.standalone(engine.boards());
        Path file = home.resolve("reviewed.sgf");

        assertThat(records.write(List.of(review.writeInto(game, 15)), file).value())
                .isEmpty();
        LoadedGame read = records.read(file, ReadOptions.DEFAULTS).value().get(0);

        assertThat(read.warnings()).isEmpty();
        Review stored = reviewer.storedIn(read.record()).orElseThrow();
        assertThat(stored.remarks(100))
                .extracting(Review.Remark::sentence)
                .isEqualTo(review.remarks(100).stream()
                        .map(Review.Remark::sentence)
                        .toList());
        assertThat(stored.winRates())
                .zipSatisfy(review.winRates(), (is, was) -> assertThat(is).isCloseTo(was, within(1e-4)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "2 black 50 nothing h8", "1 black 150 nothing h8", "1 green 50 nothing", "1 black NaN win"})
    void anAssessmentThatCannotBeReadIsNoReview(String stored) {
        Node odd = Node.of(Action.PASS).withProperties(Map.of("GKW", List.of(stored)));
        Node root = Node.EMPTY.withProperties(odd.properties()).withChildren(List.of(odd));

        assertThat(reviewer.storedIn(
                        GameRecord.builder(15, "freestyle").root(root).build()))
                .isEmpty();
    }

    @Test
    void cancellingEndsAReviewThatWouldTakeHours() {
        AtomicBoolean cancelled = new AtomicBoolean();

        Ruling<Review> review = reviewer.review(
                game("freestyle", THROWN_AWAY), Duration.ofHours(1), part -> cancelled.set(true), cancelled::get);

        assertThat(review.refusal()).isEqualTo("The review was cancelled.");
    }

    @Test
    void whatCannotBeReviewedIsRefusedWithItsCause() {
        assertThat(attempt(game("freestyle", "")).refusal()).isEqualTo("There are no moves to review.");
        assertThat(attempt(game("freestyle", "h8 h8")).refusal()).contains("Move 2", "occupied");
        assertThat(attempt(game("pente", "h8")).refusal()).contains("pente");
        engine.remove(minimax);
        assertThat(attempt(game("freestyle", "h8")).refusal()).contains("No AI");
        engine.add(new PatternsAi());
        assertThat(attempt(game("freestyle", "h8")).refusal()).contains("no win rates");
    }

    /** A review with these win rates for the side to move, in which a1 is always best. */
    private static GameReview scripted(String moves, double... rates) {
        List<Assessment> assessments = IntStream.range(0, rates.length)
                .mapToObj(step -> new Assessment(
                        step % 2 == 0 ? Colour.BLACK : Colour.WHITE,
                        rates[step],
                        Assessment.Proof.NOTHING,
                        List.of(Point.of("a1"))))
                .toList();
        return new GameReview(game("freestyle", moves).line(), assessments, Optional.empty(), TIME);
    }

    private static GameRecord game(String rule, String moves) {
        return GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build();
    }

    private Review review(GameRecord game) {
        return attempt(game).value();
    }

    private Ruling<Review> attempt(GameRecord game) {
        return reviewer.review(game, TIME, part -> {}, () -> false);
    }
}
