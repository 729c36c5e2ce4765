package gomoku.study.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.ReadOptions;
import gomoku.api.picture.Diagram;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import gomoku.study.WithStudy;
import gomoku.study.notebook.Notebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExercisesTest extends WithStudy {
    private static final Text NAME = Text.verbatim("club.sgf");

    @Test
    void theChosenPositionsOfAStudyAreItsSetAlsoAfterSaving(@TempDir Path folder) {
        Notebook notebook = open("renju", "h8 c3 i8 d3 j8 o1 o15 e3");
        notebook.toAction(6);
        Figures.toggle(notebook);
        notebook.toAction(1);
        Figures.toggle(notebook);
        notebook.toAction(3);
        Figures.toggle(notebook);
        Figures.toggle(notebook);
        Path file = folder.resolve("club.sgf");
        assertThat(records.write(List.of(notebook.record()), file).value()).isEmpty();

        List<Exercise> set =
                in(records.read(file, ReadOptions.DEFAULTS).value().get(0).record());

        assertThat(set)
                .extracting(exercise -> exercise.caption().toString())
                .containsExactly("club.sgf, move 2", "club.sgf, move 7");
        assertThat(set.get(0).puzzle()).isEmpty();
        assertThat(set.get(0).answer()).startsWith(Point.of("c3"));
        Diagram puzzle = set.get(1).diagram(engine.boards(), false);
        assertThat(puzzle.caption()).isEqualTo("Black to play and win\nclub.sgf, move 7 · Renju");
        assertThat(puzzle.numbers()).isEmpty();
        Diagram answer = puzzle.answer().orElseThrow();
        assertThat(answer.numbers().values()).containsExactlyInAnyOrder(1, 2, 3);
        assertThat(answer.scene().outcome().flatMap(Outcome::winner)).contains(Colour.BLACK);
    }

    @Test
    void aSetUpKeepsItsAuthorsAnswerAndHidesItsCommentWithIt() {
        String sgf = "(;GM[4]SZ[15]RU[freestyle]AB[hh][ih][jh]AW[aa][ac][ae]PL[B]C[Start on the right]"
                + ";B[kh];W[lh];B[gh])";
        Exercise exercise = in(records.readText(sgf, ReadOptions.DEFAULTS)
                        .value()
                        .get(0)
                        .record())
                .get(0);

        assertThat(exercise.puzzle().orElseThrow().solution()).isEqualTo(points("k8 l8 g8"));
        Diagram diagram = exercise.diagram(engine.boards(), true);
        assertThat(diagram.caption()).doesNotContain("right");
        assertThat(diagram.answer().orElseThrow().caption()).contains("k8 l8 g8", "Start on the right");
    }

    @Test
    void anAnswerThatForcesAFoulNamesItAndStopsThere() {
        // White's four on the diagonal can be blocked only at j8, a double three.
        Exercise exercise = in(record("renju", "h8 k7 i8 l6 j9 m5 j10 a1 n4")).get(0);

        Diagram answer = exercise.diagram(engine.boards(), false).answer().orElseThrow();
        assertThat(answer.caption()).contains("Black cannot block at j8");
        assertThat(answer.numbers()).containsOnlyKeys(Point.of("i9"));
    }

    @Test
    void aMarkedMistakeIsAnExerciseOnceWithTheBetterLineAndItsRemark() {
        String sgf = "(;GM[4]SZ[15]RU[freestyle];B[hh](;W[aa]BM[1]C[Too far];B[ih];W[ac]BM[1];B[jh];W[ae]"
                + "(;B[oo]BM[2])(;B[gh]))(;W[ig];B[ii]))";
        GameRecord game =
                records.readText(sgf, ReadOptions.DEFAULTS).value().get(0).record();

        List<Exercise> set =
                new ExerciseFinder(engine.boards(), Optional.of(solver), () -> false).mistakesIn(NAME, game);

        assertThat(set)
                .filteredOn(exercise -> exercise.caption().toString().endsWith("move 7"))
                .hasSize(1);
        assertThat(set).filteredOn(exercise -> !exercise.wins()).singleElement().satisfies(exercise -> {
            assertThat(exercise.answer()).isEqualTo(points("i9 i7"));
            assertThat(exercise.comment()).isEqualTo("Too far");
        });
    }

    @Test
    void numbersChooseExercises() {
        List<String> all = List.of("a", "b", "c", "d");
        assertThat(Worksheet.choose(all, " 4，1 - 2").value()).containsExactly("d", "a", "b");
        assertThat(Worksheet.choose(all, "").value()).isEqualTo(all);
        assertThat(List.of("0", "5", "3-2", "x", "99999999999"))
                .allSatisfy(text ->
                        assertThat(Worksheet.choose(all, text).refusal()).contains(text, "1 to 4"));
    }

    private List<Exercise> in(GameRecord record) {
        return new ExerciseFinder(engine.boards(), Optional.of(solver), () -> false).in(NAME, record);
    }
}
