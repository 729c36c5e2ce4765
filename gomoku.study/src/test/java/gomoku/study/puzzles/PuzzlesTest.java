package gomoku.study.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.api.study.Solver;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.study.RuledPosition;
import gomoku.study.WithStudy;
import gomoku.study.puzzles.PuzzleSession.Stage;
import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzlesTest extends WithStudy {
    /** Black wins on either g8 or k8. */
    private static final String OPEN_THREE = "h8 a1 i8 a15 j8 o1";

    private PuzzleSession session;
    private MistakePuzzles mistakes;

    @BeforeEach
    void createSession() {
        session = new PuzzleSession(
                engine.boards(), () -> Optional.of(solver), engine.settings(), ui, messages, tasks, () -> {});
        mistakes = new MistakePuzzles(
                engine.boards(),
                () -> Optional.of(solver),
                progressTasks(),
                messages,
                found -> session.practise(Text.verbatim("Found"), found));
    }

    @Test
    void theSolverProvesEveryStarterPuzzleAndTheRefereeAcceptsItsSolution() {
        List<Puzzle> puzzles = Puzzle.starterSet();

        assertThat(puzzles).hasSize(110).extracting(Puzzle::key).doesNotHaveDuplicates();
        for (Puzzle puzzle : puzzles) {
            Position start = puzzle.start().position();
            Referee referee = puzzle.start().referee(engine.boards()).value();
            assertThat(puzzle.start().record().replay(referee).value().position())
                    .isEqualTo(start);
            assertThat(puzzle.start()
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
    void theFirstPuzzleIsAnOpenFourAmongAFewFreestyleStones() {
        assertThat(session.puzzle().start().ruleId()).isEqualTo("freestyle");
        assertThat(session.puzzle().start().position().moveCount()).isLessThan(8);
        assertThat(session.puzzle().solution()).hasSize(3);
    }

    @Test
    void theChosenRuleIsRememberedAndSparesASetWithoutIt() {
        solveByTheBook();
        session.keepTo(Optional.of("renju"));
        createSession();
        assertThat(session.puzzles())
                .hasSize(50)
                .allMatch(puzzle -> puzzle.start().ruleId().equals("renju"));
        assertThat(session.solved()).containsOnly(false);

        session.practise(Text.verbatim("Freestyle"), Puzzle.starterSet().subList(0, 3));
        assertThat(session.solved()).containsExactly(true, false, false);

        session.practiseStarterSet();
        Puzzle present = session.puzzle();
        session.keepTo(Optional.empty());
        assertThat(session.puzzles()).hasSize(110);
        assertThat(session.puzzle()).isEqualTo(present);
    }

    @Test
    void aSolvedPuzzleIsRememberedUnlessItWasGivenAway() {
        session.practiseStarterSet();

        solveByTheBook();
        session.goTo(1);
        session.showSolution();
        session.tryAgain();
        solveByTheBook();

        session.practiseStarterSet();

        assertThat(session.index()).isEqualTo(1);
    }

    @Test
    void anyMoveThatStillWinsIsAcceptedAndAnyOtherIsRefuted() {
        Position start = record("freestyle", OPEN_THREE)
                .replay(engine.boards().referee("freestyle", 15).value())
                .value()
                .position();
        session.practise(
                Text.verbatim("Test"),
                List.of(new Puzzle(Text.verbatim(""), new RuledPosition("freestyle", start), points("g8 f8 k8"))));

        answer(Point.of("m14"));
        assertThat(session.stage()).isEqualTo(Stage.WRONG);
        assertThat(session.verdict()).startsWith("After m14 and ");
        session.tryAgain();

        answer(Point.of("k8"));
        assertThat(session.verdict()).isEqualTo("Yes, k8 keeps the win. Go on.");
        answer(points("g8 l8").stream()
                .filter(session.position().position().board()::isVacant)
                .findFirst()
                .orElseThrow());
        assertThat(session.stage()).isEqualTo(Stage.SOLVED);
    }

    @Test
    void theWinsMissedInSavedGamesBecomePuzzles() {

        mistakes.findInOwnGames(Optional.empty(), engine.autosaves());
        await("the answer", () -> message().equals("No missed win was found in your recent games."));
        Game game = engine.games()
                .start(GameSettings.DEFAULT.toBuilder()
                        .player(Seat.SECOND, GameSettings.HUMAN)
                        .autosave(true)
                        .build())
                .value();
        for (Point point : points(OPEN_THREE + " m14 g8")) {
            Snapshot now = game.snapshot();
            game.act(now.personToAct().orElseThrow(), now.token(), Action.place(point))
                    .join()
                    .value();
        }
        game.shelve();
        Await.until(() -> !engine.autosaves().recent().isEmpty());

        mistakes.findInOwnGames(Optional.empty(), engine.autosaves());
        await("puzzles", () -> session.title().equals("Found"));

        assertThat(movesOf(session.position())).isEqualTo(OPEN_THREE);
        assertThat(session.puzzle().caption().toString()).endsWith(", move 7");
    }

    @Test
    void theUnreadableFilesOfAFolderAreNamed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("torn.sgf"), "(;GM[4]SZ[99];B[");
        mistakes.findIn(folder, records);
        await("the warning", () -> message().contains("1 file was left out."));
        assertThat(message()).startsWith("No missed win").contains("torn.sgf");

        messages.current().orElseThrow().withdraw();
        records.write(List.of(record("freestyle", OPEN_THREE + " m14 g8")), folder.resolve("good.sgf"));
        mistakes.findIn(folder, records);
        await("puzzles", () -> session.title().equals("Found"));
        assertThat(message()).startsWith("1 file was left out.").contains("torn.sgf");
    }

    @Test
    void aPuzzleThatIsUnderWayFollowsTheLanguage() {
        session.practiseStarterSet();

        session.showSolution();
        Language.setCurrent(Language.CHINESE);
        try {
            assertThat(session.title()).isEqualTo("习题");
            assertThat(session.puzzle().caption().toString()).startsWith("启蒙");
            assertThat(session.verdict()).startsWith("杀棋从");
        } finally {
            Language.setCurrent(Language.ENGLISH);
        }
    }

    private void solveByTheBook() {
        List<Point> solution = session.puzzle().solution();
        for (int ply = 0; ply < solution.size(); ply += 2) {
            answer(solution.get(ply));
        }
        assertThat(session.stage()).isEqualTo(Stage.SOLVED);
    }

    private void answer(Point move) {
        session.play(move);
        await("the defence", () -> session.stage() != Stage.JUDGING);
    }
}
