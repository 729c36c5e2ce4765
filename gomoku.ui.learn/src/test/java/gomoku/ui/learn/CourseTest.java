package gomoku.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.SolverService;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Overlay;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.renju.Renju;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.testkit.ManualUiThread;
import gomoku.ui.learn.Attempt.Stage;
import gomoku.ui.learn.course.LessonExercise;
import gomoku.ui.learn.goals.Examiner;
import gomoku.ui.learn.goals.Feedback;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lessons as a learner meets them, with the real rule sets and solver. */
class CourseTest {
    private final ManualUiThread ui = new ManualUiThread();
    private final MessageStack messages = new MessageStack(ui);
    private final BackgroundTasks tasks = new BackgroundTasks(ui, messages);
    private Standalone engine;
    private CourseSession session;
    private LessonBoard board;

    @BeforeEach
    void start(@TempDir Path home) {
        engine = new Standalone(home).add(new Freestyle());
        open();
    }

    private void open() {
        session = new CourseSession(
                new Stars(engine.settings()),
                new CourseSession.Surroundings(engine.boards(), new SolverService(), tasks, ui, () -> {}));
        board = new LessonBoard(session, messages);
    }

    @AfterEach
    void stop() {
        tasks.close();
        engine.close();
    }

    @Test
    void theHintsLeadThroughEveryExerciseToEveryStar() {
        engine.add(new Renju());
        while (!session.hasEveryStar()) {
            Attempt attempt = session.attempt();
            assertThat(attempt.position().outcome()).isEmpty();
            for (int moves = 0; attempt.stage() != Stage.SOLVED; moves++) {
                assertThat(moves).as("a short exercise").isLessThan(6);
                answer(hinted());
                assertThat(attempt.stage())
                        .as(attempt.exercise().task() + attempt.remark())
                        .isNotEqualTo(Stage.WRONG);
            }
            session.next();
        }
        assertThat(session.lessons()).hasSize(12);
        assertThat(session.isAtEnd()).isTrue();
    }

    /** Every point is tried. A line holds one lesson, with a bar between its exercises. */
    @Test
    void theRightFirstAnswersAreAcceptedAndNoOthers() {
        engine.add(new Renju());
        List<String> accepted = new ArrayList<>();
        for (int lesson = 0; lesson < session.lessons().size(); lesson++) {
            session.goToLesson(lesson);
            Examiner examiner = new Examiner(session.referee().value(), new SolverService());
            accepted.add(session.lesson().exercises().stream()
                    .map(exercise -> rightAnswers(exercise, examiner))
                    .collect(Collectors.joining(" | ")));
        }
        assertThat(String.join("\n", accepted) + "\n").isEqualTo("""
                b5 g5 | g7 | e4
                f5 g5 | g3 | e4 | g6
                c5 g5 | e5 | g2 g6
                b5 c5 f5 g5 | c3 g7 | b5 e5 g5
                f5 g5 h5 | c3 g3 | e5 g7
                b2 b8 c3 c7 d4 d6 e2 e3 e4 e6 e7 e8 f4 f6 g3 g7 h2 h8 | f4 f5 | d2 d6 e3 e5 f2 f6
                e8 | f6
                h7 | g7 | e7
                f4 f7 | d6 g6 | f3
                g7 | f2 f5 f6 f7 g6 | h6
                g5 | e4 | g8 | e7
                swap | stay | f7 g7 h8 j7
                """);
    }

    private static String rightAnswers(LessonExercise exercise, Examiner examiner) {
        Stream<Action> answers = exercise.goal().asksForColour()
                ? Stream.of(Action.STAY, Action.SWAP)
                : exercise.start().board().vacantPoints().stream().map(Action::place);
        return answers.filter(answer -> exercise.goal()
                                .judge(examiner, exercise.start(), answer)
                                .result()
                        != Feedback.Result.WRONG)
                .map(Action::toString)
                .sorted()
                .collect(Collectors.joining(" "));
    }

    @Test
    void theFirstLessonNamesNoShapeThatIsTaughtLater() {
        answer("g4");
        assertThat(board.status()).isEqualTo("That is not five in a row yet. Look for four stones on one line.");
    }

    @Test
    void aWrongStoneIsExplainedAndDoesNotStay() {
        session.goToLesson(3);
        answer("d4");
        assertThat(board.status()).isEqualTo("That makes an open two. We are looking for an open three.");
        assertThat(board.scene().orElseThrow().position())
                .isEqualTo(session.attempt().exercise().start());

        board.navigate(Navigation.FORWARD);
        answer("b2");
        assertThat(board.status()).startsWith("Then White wins like this: g7 ");
        assertThat(session.stars(session.lesson())).containsOnly(false);

        answer("g7");
        assertThat(session.stars(session.lesson())).containsExactly(false, true, false);
    }

    @Test
    void whatIsNoAnswerLeavesTheExerciseAsItWas() {
        Stream.of("c5", "o15", "pass", "swap").forEach(this::answer);
        assertThat(session.attempt().stage()).isEqualTo(Stage.ASKING);

        session.goToLesson(11);
        answer("a1");
        assertThat(session.attempt().stage()).isEqualTo(Stage.ASKING);
    }

    @Test
    void theCourseResumesAtTheFirstMissingStarUntilTheyAreForgotten() {
        answer("b5");
        open();
        assertThat(session.exerciseIndex()).isEqualTo(1);

        session.forgetStars();
        open();
        assertThat(session.exerciseIndex()).isZero();
    }

    @Test
    void anAnswerThatIsJudgedAfterLeavingEarnsItsOwnStar() {
        Attempt left = session.attempt();
        board.choose(Point.of("g5"), false);
        session.next();
        ui.await("the verdict", () -> left.stage() == Stage.SOLVED);

        assertThat(session.stars(session.lesson())).containsExactly(true, false, false);
    }

    @Test
    void aLessonWithoutItsRuleSetSaysSo() {
        session.goToLesson(10);
        session.attempt().hint();
        settle();

        assertThat(board.status()).contains("renju");
        assertThat(board.overlays(board.scene().orElseThrow())).isEmpty();
    }

    /** The first hint must shade the point that the second names. */
    private String hinted() {
        Attempt attempt = session.attempt();
        attempt.hint();
        settle();
        if (attempt.exercise().goal().asksForColour()) {
            return attempt.remark().contains(attempt.position().toMove().title()) ? "stay" : "swap";
        }
        List<Overlay> shaded = attempt.overlays();
        attempt.hint();
        settle();
        Point point = attempt.overlays().get(0).points().get(0);
        assertThat(shaded).hasSize(9).flatExtracting(Overlay::points).contains(point);
        return point.toString();
    }

    private void answer(String action) {
        board.play(Action.parse(action).orElseThrow(), false);
        settle();
    }

    private void settle() {
        ui.await("the verdict", () -> session.attempt().stage() != Stage.WAITING);
    }
}
