package gomoku.ui.swt.study;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.testkit.Await;
import gomoku.ui.swt.study.Practice.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeTest extends WithStudy {
    /** Black wins on either g8 or k8. */
    private static final String OPEN_THREE = "h8 a1 i8 a15 j8 o1";

    @Test
    void theSolverProvesEveryStarterPuzzleAndTheRefereeAcceptsItsSolution() {
        List<Puzzle> puzzles = Puzzle.starterSet();

        assertThat(puzzles).hasSize(100).extracting(Puzzle::key).doesNotHaveDuplicates();
        for (Puzzle puzzle : puzzles) {
            Position start = puzzle.situation().position();
            Referee referee = puzzle.situation().referee(engine.boards()).value();
            assertThat(puzzle.situation().record().replay(referee).value().position())
                    .isEqualTo(start);
            assertThat(puzzle.situation()
                            .after(puzzle.solution(), referee)
                            .outcome()
                            .flatMap(Outcome::winner))
                    .contains(start.toMove());
            assertThat(solver.attack(referee.rules(), start, Solver.Means.THREATS, () -> false)
                            .isWin())
                    .as("%s", start)
                    .isTrue();
        }
    }

    @Test
    void aSolvedPuzzleIsRememberedUnlessItWasGivenAway() {
        study.puzzles().practiseStarterSet();
        Practice run = study.practice().orElseThrow();
        solveByTheBook(run);
        run.goTo(1);
        run.giveAway();
        run.tryAgain();
        solveByTheBook(run);

        study.puzzles().practiseStarterSet();

        assertThat(study.practice().orElseThrow().index()).isEqualTo(1);
    }

    @Test
    void anyMoveThatStillWinsIsAcceptedAndAnyOtherIsRefuted() {
        Position start = record("freestyle", OPEN_THREE)
                .replay(engine.boards().referee("freestyle", 15).value())
                .value()
                .position();
        study.practise(
                Text.verbatim("Test"),
                List.of(new Puzzle(Text.verbatim(""), new Situation("freestyle", start), points("g8 f8 k8"))));
        Practice run = study.practice().orElseThrow();

        answer(run, Point.of("m14"));
        assertThat(run.stage()).isEqualTo(Stage.WRONG);
        assertThat(run.verdict()).startsWith("After m14 and ");
        run.tryAgain();

        answer(run, Point.of("k8"));
        assertThat(run.verdict()).isEqualTo("Yes, k8 keeps the win. Go on.");
        answer(
                run,
                points("g8 l8").stream()
                        .filter(study.situation().position().board()::isVacant)
                        .findFirst()
                        .orElseThrow());
        assertThat(run.stage()).isEqualTo(Stage.SOLVED);
    }

    @Test
    void theWinsMissedInSavedGamesBecomePuzzles() {
        beginBetweenPeople(UnaryOperator.identity());
        study.puzzles().practiseMistakes();
        await("the answer", () -> message().equals("No missed win was found in your recent games."));
        play(OPEN_THREE + " m14 g8");
        desk.starter().startAgain();
        Await.until(() -> !engine.autosaves().recent().isEmpty());

        study.puzzles().practiseMistakes();
        await("puzzles", () -> study.practice().isPresent());

        assertThat(line()).isEqualTo(OPEN_THREE);
        assertThat(study.practice().orElseThrow().puzzle().caption().toString()).endsWith(", move 7");
    }

    @Test
    void theUnreadableFilesOfAFolderAreNamed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("torn.sgf"), "(;GM[4]SZ[99];B[");
        study.puzzles().practiseMistakesIn(folder);
        await("the warning", () -> message().contains("1 file was left out."));
        assertThat(message()).startsWith("No missed win").contains("torn.sgf");

        desk.messages().current().orElseThrow().withdraw();
        desk.services()
                .records()
                .orElseThrow()
                .write(List.of(record("freestyle", OPEN_THREE + " m14 g8")), folder.resolve("good.sgf"));
        study.puzzles().practiseMistakesIn(folder);
        await("puzzles", () -> study.practice().isPresent());
        assertThat(message()).startsWith("1 file was left out.").contains("torn.sgf");
    }

    @Test
    void aPuzzleThatIsUnderWayFollowsTheLanguage() {
        study.puzzles().practiseStarterSet();
        Practice run = study.practice().orElseThrow();
        run.giveAway();
        Language.setCurrent(Language.CHINESE);
        try {
            assertThat(Heading.of(study).title()).isEqualTo("习题");
            assertThat(Heading.of(study).conditions()).startsWith("入门");
            assertThat(run.verdict()).startsWith("杀棋从");
        } finally {
            Language.setCurrent(Language.ENGLISH);
        }
    }

    @Test
    void aPuzzleOpensInTheEditor() {
        study.puzzles().practiseStarterSet();
        Board puzzle = study.situation().position().board();
        study.edit();
        assertThat(study.draft().orElseThrow().situation().position().board()).isEqualTo(puzzle);
        assertThat(study.practice()).isEmpty();
    }

    private void solveByTheBook(Practice run) {
        List<Point> solution = run.puzzle().solution();
        for (int ply = 0; ply < solution.size(); ply += 2) {
            answer(run, solution.get(ply));
        }
        assertThat(run.stage()).isEqualTo(Stage.SOLVED);
    }

    private void answer(Practice run, Point move) {
        run.play(move);
        await("the defence", () -> run.stage() != Stage.JUDGING);
    }
}
