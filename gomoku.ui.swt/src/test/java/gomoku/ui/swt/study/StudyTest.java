package gomoku.ui.swt.study;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.game.Snapshot;
import gomoku.api.study.Review;
import gomoku.ui.swt.model.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class StudyTest extends WithStudy {
    @Test
    void studyingLeavesTheGameAloneAndTheStudyWaitsForTheUser() {
        beginBetweenPeople(UnaryOperator.identity());
        play("h8 i9");
        Snapshot before = game();

        study.studyGame(() -> {});
        study.notebook().back();
        tryMoves("g7");
        study.backToGame();
        study.studyGame(() -> {});

        assertThat(line()).isEqualTo("h8 g7");
        assertThat(desk.session().game().orElseThrow().snapshot()).isSameAs(before);
    }

    @Test
    void unsavedEditsAreDroppedOnlyWithLeave() {
        List<Runnable> asked = new ArrayList<>();
        study.askBeforeDiscarding(asked::add);
        open("freestyle", "h8");
        tryMoves("i9");

        open("freestyle", "a1");
        assertThat(line()).isEqualTo("h8 i9");
        asked.remove(0).run();
        assertThat(line()).isEqualTo("a1");

        tryMoves("b2");
        study.document().adoption(Path.of("mine.sgf")).run();
        assertThat(Heading.forWindow(study)).isEqualTo("mine.sgf – Study: Move 2 · Black to move");
        study.startAfresh();
        assertThat(asked).isEmpty();
    }

    @Test
    void theStudyTakesOverTheGamesFile() {
        Path file = Path.of("club.sgf");
        beginBetweenPeople(UnaryOperator.identity());
        desk.source().set(file, true);

        study.studyGame(() -> {});

        assertThat(study.document().saveTarget()).contains(file);
        assertThat(desk.source().saveTarget()).isEmpty();
    }

    @Test
    void playingOnStartsAGameFromTheCursor() {
        beginBetweenPeople(UnaryOperator.identity());
        open("renju", "h8 i9 j10 k11").back();

        study.playOn(Colour.BLACK, "blocker");
        await("White's answer", () -> game().state().position().moveCount() == 4);

        assertThat(study.mode()).isEqualTo(Mode.PLAY);
        assertThat(game().settings().ruleId()).isEqualTo("renju");
        assertThat(game().personToAct()).contains(game().state().seatOf(Colour.BLACK));
        assertThat(study.notebook().record().line()).hasSize(5);
    }

    @Test
    void theEditorTurnsMirrorsAndShiftsButLosesNoStone() {
        open("freestyle", "a1 c2");
        study.edit();
        Draft draft = study.draft().orElseThrow();

        draft.rotate();
        assertThat(stones()).isEqualTo("[a15] [b13]");
        draft.mirror();
        draft.shift(0, -1);
        assertThat(stones()).isEqualTo("[o14] [n12]");
        draft.shift(1, 0);
        assertThat(message()).isEqualTo("That would push the stone on o14 off the board.");
        draft.toggle(Point.of("o14"), false);
        draft.toggle(Point.of("h8"), true);
        assertThat(stones()).isEqualTo("[] [h8, n12]");
        draft.undo();
        draft.undo();
        assertThat(stones()).isEqualTo("[o14] [n12]");
    }

    @Test
    void theEditorKeepsItsPositionWhileTheUserIsAway() {
        beginBetweenPeople(UnaryOperator.identity());
        study.edit();
        study.draft().orElseThrow().toggle(Point.of("a1"), false);
        study.backToGame();
        assertThat(study.draft()).isEmpty();
        study.edit();
        assertThat(stones()).isEqualTo("[a1] []");

        study.backToGame();
        play("h8");
        study.edit();
        assertThat(stones()).isEqualTo("[h8] []");
        assertThat(message()).startsWith("Undo brings back");
        study.draft().orElseThrow().undo();
        assertThat(stones()).isEqualTo("[a1] []");
    }

    @Test
    void aCancelledReviewLeavesTheTreeAloneAndCanBeStartedAgain() {
        Notebook notebook = open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3");
        study.reviewing().start();
        study.reviewing().cancel();
        assertThat(study.reviewing().isRunning()).isFalse();
        assertThat(notebook.hasUnsavedEdits()).isFalse();
        study.reviewing().start();
        assertThat(study.reviewing().isRunning()).isTrue();
    }

    @Test
    void aPastedPositionIsEditedAndThenStudied() {
        study.edit();
        study.document().open(record("renju", "h8 i9 j10"), Optional.empty(), () -> {});
        study.draft().orElseThrow().setToMove(Colour.BLACK);

        study.studyPosition(() -> {});
        tryMoves("a1");

        assertThat(stones()).isEqualTo("[a1, h8, j10] [i9]");
        assertThat(study.document().whole().orElseThrow().ruleId()).isEqualTo("renju");
    }

    @Test
    void aReviewMarksTheLosingMoveAndOneUndoRemovesIt() {
        Notebook notebook = open("freestyle", "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3");
        Reviewing reviewing = study.reviewing();
        reviewing.start();
        notebook.comment("Written meanwhile.");
        await("the review", () -> reviewing.findings().isPresent());
        assertThat(notebook.cursor().node().comment()).isEqualTo("Written meanwhile.");

        reviewing.goToFault(-1);
        assertThat(reviewing.currentFault()).isPresent();
        notebook.toStart();
        reviewing.goToFault(1);
        assertThat(reviewing.currentFault())
                .contains(reviewing.findings().orElseThrow().faults().get(0));

        reviewing.goTo(7);
        assertThat(Narration.of(notebook.cursor()))
                .isEqualTo("Move 7, Black o15, variation 1 of 2, a bad move, with a comment");
        assertThat(Narration.of(reviewing.findings().orElseThrow(), 7)).isEqualTo("After o15: Black 0%, White 100%");
        Reviewing.Fault fault = reviewing.currentFault().orElseThrow();
        assertThat(fault.kind()).isEqualTo(Review.Kind.LOSING_MOVE);
        assertThat(new Picture(study).overlay().fault()).contains(Point.of("o15"));
        reviewing.showBetter(fault);
        assertThat(line()).matches("h8 c3 i8 d3 j8 e3 (g8|k8)");
        notebook.toEnd();
        assertThat(study.situation().position().outcome().flatMap(Outcome::winner))
                .contains(Colour.BLACK);

        notebook.undo();
        assertThat(reviewing.findings()).isEmpty();
    }

    private String stones() {
        Board board = study.situation().position().board();
        return board.stones(Colour.BLACK) + " " + board.stones(Colour.WHITE);
    }
}
