package gomoku.study.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.rules.Referee;
import gomoku.api.ui.Navigation;
import gomoku.study.StudyOptions;
import gomoku.study.WithStudy;
import gomoku.study.memory.Valuations;
import gomoku.study.notebook.Notebook;
import gomoku.testkit.Await;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BoardAnalysisTest extends WithStudy {
    /** Black's four on k8 also makes an open three. */
    private static final String FOUR_THREE = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15";

    private BoardAnalysis analysis;

    @BeforeEach
    void followTheCursor() {
        analysis = new BoardAnalysis(
                new LiveAnalysis(service, engine.boards(), ui, () -> {}),
                new BoardResults(service, engine.boards(), () -> {}),
                engine.catalog(),
                engine.options(),
                () -> {});
        study.subscribe(() -> analysis.follow(Optional.of(study.notebook().position())));
    }

    @AfterEach
    void stop() {
        analysis.follow(Optional.empty());
    }

    @Test
    void whatAnAiSaysAfterItWasEnoughIsIgnored() {
        engine.add(ai("talkative", turn -> {
            turn.report(Thought.about(points("a1")).depth(1).build());
            turn.report(Thought.about(points("b2")).depth(2).build());
            turn.report(Thought.about(points("c3")).depth(3).build());
            Await.until(turn::isStopped);
            return Point.of("c3");
        }));
        Referee referee = study.notebook().referee();
        try (Analyser analyser = new Analyser(engine.aiRunner(), "talkative", AiOptions.DEFAULT)) {
            AnalysisResult result = analyser.analyseUntil(
                            referee,
                            referee.start(),
                            Budget.of(Duration.ofMinutes(5)),
                            lines -> lines.get(0).depth() == 2)
                    .result()
                    .join()
                    .value();
            assertThat(result.best().map(Thought::line)).contains(points("b2"));
        }
    }

    @Test
    void analysisShowsThreeMovesAndPreviewsTheirLines() {
        open("freestyle", "h8 i9");

        analysis.toggle();
        await("three lines", () -> analysis.lines().size() == 3);
        assertThat(analysis.lines()).map(Scores::tag).allMatch(tag -> tag.endsWith("%"));
        assertThat(analysis.blackWinRate()).isPresent();

        await("a preview", () -> {
            analysis.hover(Optional.of(analysis.lines().get(0).line().get(0)));
            return analysis.preview().size() > 1;
        });
        assertThat(line()).isEqualTo("h8 i9");

        await("the keys to wrap round to the last line", () -> {
            analysis.hover(Optional.empty());
            analysis.previewNext(1);
            analysis.previewNext(-1);
            List<Thought> lines = analysis.lines();
            return lines.size() == 3 && analysis.preview().equals(lines.get(2).line());
        });
    }

    @Test
    void aProvedWinIsCountedInMoves() {
        open("freestyle", FOUR_THREE);
        analysis.toggle();

        await("the proof", () -> analysis.lines().stream().map(Scores::verdict).anyMatch("Wins in 3"::equals));
    }

    @Test
    void aWinByForcingAFoulEndsAtItsFourAndNamesTheFoulAlsoWhenItIsRemembered() {
        Position position =
                open("renju", "d4 e5 f8 f6 g8 g7 h9 a15 h10").position().position();
        for (String line : List.of("i9", "i9 j10 h8")) {
            service.memory().storage().clear();
            await("nothing", () -> analysis.lines().isEmpty());
            service.memory()
                    .remember(
                            study.notebook().referee(),
                            position,
                            "minimax",
                            List.of(Valuations.proof(points(line), 3)),
                            true);

            await("the foul", () -> analysis.findings().contains("cannot block at h8"));
            assertThat(analysis.lines()).map(Thought::line).containsExactly(points("i9"));
        }
    }

    @Test
    void aLateThoughtAboutAPositionThatWasLeftIsNeverShown() throws InterruptedException {
        BlockingQueue<Turn> asked = new LinkedBlockingQueue<>();
        engine.add(ai("late", turn -> {
            asked.add(turn);
            Await.until(turn::isStopped);
            turn.report(Thought.about(points("a1")).depth(30).winRate(0.9).build());
            return Point.of("a1");
        }));
        Notebook notebook = open("freestyle", "h8 i9");
        analysis.setAnalyst("late");
        asked.take().report(Thought.about(points("b2")).winRate(0.6).build());
        assertThat(analysis.lines()).hasSize(1);

        notebook.back();
        assertThat(analysis.lines()).isEmpty();
        Turn second = asked.take();
        assertThat(analysis.lines()).isEmpty();

        second.report(Thought.about(points("c3")).winRate(0.25).build());
        assertThat(analysis.blackWinRate()).hasValue(0.75);
        analysis.follow(Optional.empty());
        Await.until("the AI to stop", second::isStopped);
    }

    @Test
    void anAiThatOnlyMovesIsShownAndOneThatFailsIsNamed() {
        engine.add(ai("broken", turn -> {
            throw new IllegalStateException("no weights");
        }));
        engine.add(ai("mute", turn -> Point.of("a1")));
        open("freestyle", "h8");
        analysis.setAnalyst("mute");
        await("its move", () -> analysis.lines().size() == 1);
        analysis.setAnalyst("broken");
        await("the cause", () -> analysis.problem().contains("no weights"));
    }

    @Test
    void anAiThatCannotAnalyseIsNeitherOfferedNorUsed() {
        open("freestyle", "h8");
        analysis.setAnalyst("blocker");

        assertThat(analysis.analysts()).extracting(Catalog.Entry::id).containsExactly("minimax");
        assertThat(analysis.analyst()).isEqualTo("minimax");
    }

    @Test
    void theLinesStayInOrderWhileASearchRenewsThem() throws InterruptedException {
        BlockingQueue<Turn> asked = new LinkedBlockingQueue<>();
        engine.add(ai("slow", turn -> {
            asked.add(turn);
            Await.until(turn::isStopped);
            return Point.of("a1");
        }));
        open("freestyle", "h8 i9");
        analysis.setAnalyst("slow");
        Turn turn = asked.take();

        turn.report(Thought.about(points("a1")).rank(1).depth(4).winRate(0.6).build());
        turn.report(Thought.about(points("b2")).rank(2).depth(4).winRate(0.5).build());
        turn.report(Thought.about(points("c3")).rank(3).depth(4).winIn(-8).build());
        turn.report(Thought.about(points("a1")).rank(1).depth(5).winIn(-4).build());

        assertThat(analysis.lines()).map(Scores::verdict).containsExactly("50%", "Loses in 4", "Loses in 2");
    }

    @Test
    void twelveLinesHaveNoMirrorImagesAndKeepToTheChosenPoints() {
        engine.options().set(StudyOptions.LINES, 12);
        engine.options().set(StudyOptions.KILONODES, 2);
        Position position = open("renju", "h8 h9 h10 h7").position().position();
        analysis.toggle();
        awaitTheEnd();
        PositionKey key = PositionKey.of("renju", position);
        assertThat(firstMoves()).map(key::toCanonical).hasSize(12).doesNotHaveDuplicates();

        analysis.restriction().togglePicking(MoveRestriction.Choice.ONLY);
        points("a1 g8 i8 c3").forEach(analysis::choose);
        analysis.restriction().toggle(Point.of("c3"), MoveRestriction.Choice.EXCLUDE);
        awaitTheEnd();
        assertThat(firstMoves()).containsExactlyInAnyOrderElementsOf(points("g8 a1"));
    }

    @Test
    void fifthMovesOfOneShapeCountOnceWhereverTheAxisLies() {
        engine.options().set(StudyOptions.LINES, 8);
        engine.options().set(StudyOptions.KILONODES, 2);
        open("renju", "h8 i9 i8 h9");
        analysis.toggle();
        awaitTheEnd();

        // The axis runs between the columns h and i.
        assertThat(firstMoves())
                .map(point -> new Point(Math.min(point.column(), 15 - point.column()), point.row()))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @Test
    void anExcludedPointTakesItsMirrorImagesAlongAndAFoulIsNotAnalysed() {
        engine.options().set(StudyOptions.KILONODES, 1);
        open("freestyle", "h8 a1 i8 o1 g8 h15");
        analysis.restriction().toggle(Point.of("f8"), MoveRestriction.Choice.EXCLUDE);
        awaitTheEnd();
        assertThat(firstMoves()).hasSize(3).doesNotContainAnyElementsOf(points("f8 j8"));

        open("renju", "f8 a1 g8 a15 h9 o1 h10 o15");
        analysis.restriction().toggle(Point.of("h8"), MoveRestriction.Choice.ONLY);
        assertThat(analysis.problem()).contains("forbidden");
    }

    @Test
    void aLossStandsForThePositionOnlyWhenTheAiHasLookedAtTheOtherMoves() throws InterruptedException {
        Thought.Builder loss = Thought.about(points("a1 b2")).winIn(-12);
        assertThat(isProvedAfter("h8", "b1", loss.depth(9).build())).isFalse();
        assertThat(isProvedAfter("h9", "a1", loss.depth(9).build())).isTrue();
        assertThat(isProvedAfter(
                        "h10", "b1", loss.depth(9).build(), loss.depth(10).build()))
                .isTrue();
    }

    private boolean isProvedAfter(String moves, String choice, Thought... reports) throws InterruptedException {
        engine.add(ai(moves, turn -> {
            Stream.of(reports).forEach(turn::report);
            return Point.of(choice);
        }));
        Referee referee = open("freestyle", moves).referee();
        Position position = study.notebook().position().position();
        try (Analyser analyser = service.open(moves, AiOptions.DEFAULT)) {
            analyser.analyse(referee, referee.start(position), Budget.of(Duration.ofMinutes(5)))
                    .await();
        }
        return service.memory().recall(referee, position, moves).proof().isPresent();
    }

    @Test
    void aProofIsShownAtOnceOnComingBackAndItsLossIsNotSearchedAgain() throws InterruptedException {
        BlockingQueue<Turn> asked = new LinkedBlockingQueue<>();
        engine.add(ai("deep", turn -> {
            asked.add(turn);
            Await.until(turn::isStopped);
            return Point.of("a1");
        }));
        Notebook notebook = open("freestyle", "h8 i9 j7 a2");
        analysis.setAnalyst("deep");
        asked.take().report(Thought.about(points("i7 i8")).depth(20).winIn(31).build());

        notebook.back();
        assertThat(asked.take().allowedPoints()).hasSize(221).doesNotContain(Point.of("a2"));
        await(
                "the loss on the board",
                () -> analysis.results().own().provedMoves().size() == 1);
        notebook.forward();
        asked.take()
                .report(Thought.about(points("i7 g9")).depth(3).winRate(0.98).build());
        assertThat(analysis.lines()).map(Scores::verdict).containsExactly("Wins in 16");

        analysis.stepper().begin(analysis.lines().get(0).line());
        analysis.navigate(Navigation.FORWARD);
        assertThat(analysis.preview()).isEqualTo(points("i7 i8"));
        analysis.toggle();
        await("the proof without the analysis", () -> analysis.findings().contains("Wins in 16"));
        assertThat(analysis.preview()).isEmpty();
    }

    @Test
    void movesAreGradedAgainstTheBest() {
        Thought best = Thought.about(points("a1")).winRate(0.6).build();
        assertThat(Stream.of(0.55, 0.4, 0.03)
                        .map(rate -> Thought.about(points("b2")).winRate(rate).build()))
                .map(move -> MoveGrade.of(move, best))
                .containsExactly(MoveGrade.PLAYABLE, MoveGrade.DOUBTFUL, MoveGrade.LOSING);
        Thought loss = Thought.about(points("a1")).winIn(-4).build();
        assertThat(MoveGrade.of(loss, loss)).isEqualTo(MoveGrade.LOSING);
    }

    private void awaitTheEnd() {
        await(
                "the limit",
                () -> analysis.effort().filter(LiveAnalysis.Effort::ended).isPresent());
    }

    private List<Point> firstMoves() {
        return analysis.lines().stream().map(Valuations::move).toList();
    }

    private static AiProvider ai(String id, AiPlayer player) {
        return new AiProvider() {
            @Override
            public String id() {
                return id;
            }

            @Override
            public String name() {
                return id;
            }

            @Override
            public AiPlayer create(AiOptions options) {
                return player;
            }
        };
    }
}
