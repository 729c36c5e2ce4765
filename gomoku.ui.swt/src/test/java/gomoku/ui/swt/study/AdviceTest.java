package gomoku.ui.swt.study;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.net.NetworkGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.testkit.Await;
import gomoku.ui.swt.model.Overlay;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTest extends WithStudy {
    /** Black's four on k8 also makes an open three. */
    private static final String FOUR_THREE = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15";

    @Test
    void analysisShowsThreeMovesAndPreviewsTheirLines() {
        open("freestyle", "h8 i9");
        Advice advice = study.advice();
        advice.flipAnalysis();
        await("three lines", () -> advice.analysis().lines().size() == 3);
        Overlay overlay = new Picture(study).overlay();
        assertThat(overlay.candidates()).allMatch(move -> move.text().endsWith("%"));
        assertThat(overlay.blackWinRate()).isPresent();

        await("a preview", () -> {
            advice.hover(Optional.of(advice.analysis().lines().get(0).line().get(0)));
            return new Picture(study).scene().labels().containsValue(2);
        });
        assertThat(line()).isEqualTo("h8 i9");

        await("the keys to wrap round to the last line", () -> {
            advice.hover(Optional.empty());
            advice.previewNext(1);
            advice.previewNext(-1);
            List<Thought> lines = advice.analysis().lines();
            return lines.size() == 3 && advice.preview().equals(lines.get(2).line());
        });
    }

    @Test
    void aProvedWinIsCountedInMoves() {
        open("freestyle", FOUR_THREE);
        study.advice().flipAnalysis();

        await(
                "the proof",
                () -> study.advice().analysis().lines().stream()
                        .map(Analysis::verdict)
                        .anyMatch("Wins in 3"::equals));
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
        study.advice().setAnalyst("late");
        asked.take().report(Thought.about(points("b2")).winRate(0.6).build());
        assertThat(study.advice().analysis().lines()).hasSize(1);

        notebook.back();
        assertThat(study.advice().analysis().lines()).isEmpty();
        Turn second = asked.take();
        assertThat(study.advice().analysis().lines()).isEmpty();

        second.report(Thought.about(points("c3")).winRate(0.25).build());
        assertThat(study.advice().analysis().blackWinRate()).hasValue(0.75);
        study.backToGame();
        Await.until("the AI to stop", second::isStopped);
    }

    @Test
    void anAiThatOnlyMovesIsShownAndOneThatFailsIsNamed() {
        engine.add(ai("broken", turn -> {
            throw new IllegalStateException("no weights");
        }));
        engine.add(ai("mute", turn -> Point.of("a1")));
        open("freestyle", "h8");
        study.advice().setAnalyst("mute");
        await("its move", () -> study.advice().analysis().lines().size() == 1);
        study.advice().setAnalyst("broken");
        await("the cause", () -> study.advice().problem().contains("no weights"));
    }

    @Test
    void anAiThatCannotAnalyseIsNeitherOfferedNorUsed() {
        open("freestyle", "h8");
        study.advice().setAnalyst("blocker");

        assertThat(study.advice().analysts()).extracting(Catalog.Entry::id).containsExactly("minimax");
        assertThat(study.advice().analyst()).isEqualTo("minimax");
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
        study.advice().setAnalyst("slow");
        Turn turn = asked.take();

        turn.report(Thought.about(points("a1")).rank(1).depth(4).winRate(0.6).build());
        turn.report(Thought.about(points("b2")).rank(2).depth(4).winRate(0.5).build());
        turn.report(Thought.about(points("c3")).rank(3).depth(4).winIn(-8).build());
        turn.report(Thought.about(points("a1")).rank(1).depth(5).winIn(-4).build());

        assertThat(study.advice().analysis().lines())
                .map(Analysis::verdict)
                .containsExactly("50%", "Loses in 4", "Loses in 2");
    }

    @Test
    void solvingAddsTheWinAndNumbersIt() {
        Notebook notebook = open("freestyle", FOUR_THREE);
        study.advice().solve();
        await("the win", () -> study.situation().position().outcome().isPresent());

        assertThat(message()).startsWith("Black wins by fours in 3 moves, starting at k8.");
        assertThat(new Picture(study).scene().labels()).hasSize(5).containsEntry(Point.of("k8"), 1);
        notebook.back();
        assertThat(new Picture(study).scene().labels()).hasSize(4);
        tryMoves("b5");
        assertThat(new Picture(study).scene().labels()).isEmpty();

        open("freestyle", "h8");
        study.advice().solve();
        await("the verdict", () -> message().equals("White has no win by fours or threats here."));
    }

    @Test
    void aHintInTheGameMakesNoMoveAndGoesWithThePosition() {
        beginBetweenPeople(UnaryOperator.identity());
        play("h8 g8 i8 a1 j8 a15 k8");
        List<Point> shown = new ArrayList<>();

        study.advice().askForHintInGame(shown::add);
        await("the hint", () -> message().equals("Hint: l8."));

        assertThat(shown).isEqualTo(points("l8"));
        assertThat(game().state().position().moveCount()).isEqualTo(7);
        play("l8");
        assertThat(message()).isEmpty();
    }

    @Test
    void thereIsNoAdviceWhileANetworkGameBarsIt() {
        open("freestyle", FOUR_THREE);
        study.advice().flipAnalysis();
        study.advice().flipThreats();
        await("analysis", () -> !study.advice().analysis().lines().isEmpty());
        Game local = engine.games().start(GameSettings.DEFAULT).value();

        desk.session().play((Game) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {NetworkGame.class},
                (proxy, method, arguments) ->
                        method.getName().equals("barsAdvice") ? true : method.invoke(local, arguments)));

        assertThat(new Picture(study).overlay()).isEqualTo(Overlay.NONE);
        assertThat(study.advice().canSolve()).isFalse();
        assertThat(study.reviewing().canStart()).isFalse();
        study.backToGame();
        assertThat(study.advice().canHintInGame()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle | h8 i8 j8             |          | Black: open three h8–j8
            freestyle | h8 i8 k8             |          | Black: split three h8–k8
            freestyle | h8 i8 j8             | g8       | Neither side has a four or an open three.
            freestyle | h8 i8 j8             | f8 l8    | Neither side has a four or an open three.
            freestyle | h8 i8 j8 k8          |          | Black: open four h8–k8
            freestyle | h8 i8 j8 k8 m8       |          | Black: open four h8–k8
            standard  | h8 i8 j8 k8 m8       |          | Black: four h8–k8
            freestyle |                      | a1 b2 d4 e5 | White: four a1–e5
            freestyle | h8 i8 j8 k8 k9 k10   | g8       | Black: four h8–k8, open three k8–k10
            freestyle | d8 e8 g8 h8 f6 f7 f9 f10 |      | Black: four d8–h8, four f6–f10
            renju     | h8 i8 k8 j5 j6 j7    | j4       | Neither side has a four or an open three.
            freestyle | h8 i8 k8 j5 j6 j7    | j4       | Black: split three h8–k8
            """)
    void threatsAreNamed(String rule, String black, String white, String words) {
        SetUp stones = new SetUp(
                points(Objects.toString(black, "")), points(Objects.toString(white, "")), List.of(), Optional.empty());
        open(GameRecord.builder(15, rule).root(Node.EMPTY.withSetUp(stones)).build());
        study.advice().flipThreats();

        assertThat(Threats.inWords(study.advice().threats().orElseThrow().value()))
                .isEqualTo(words);
    }

    @Test
    void nothingIsSaidOfThreatsOnceTheGameIsOver() {
        Notebook notebook = open("freestyle", "h8 a1 i8 a3 j8 a5 k8 a7 l8");
        study.advice().flipThreats();
        assertThat(study.advice().threats()).isEmpty();

        notebook.back();
        assertThat(Threats.inWords(study.advice().threats().orElseThrow().value()))
                .isEqualTo("Black: open four h8–k8");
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
