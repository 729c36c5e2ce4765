package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A club player's evening: open a game, review it, find the losing move, try a better one, comment, save, reopen. */
class StudyTest extends WithWindow {
    @Test
    void aGameIsReviewedImprovedOnSavedAndReopened() throws IOException {
        // At move 7 Black has an open three to win with, and plays n14 instead.
        Path file = Files.writeString(
                scratch.resolve("club.sgf"), "(;GM[4]SZ[15]RU[renju];B[hh];W[cm];B[ih];W[dm];B[jh];W[em];B[nb];W[fm])");
        Window window = start(file.toString(), "--option", "study.review-millis=20");
        window.awaitTitle("club.sgf");

        window.press("F7");
        window.awaitTitle("club.sgf* – Study: Move 8");
        window.press("Left");
        window.awaitTitle("club.sgf* – Study: Move 7");
        window.press("Down");
        Await.until(
                "the better move", window::board, board -> board.stoneCount() == 7 && board.isVacant(Point.of("n14")));

        window.press("Escape");
        window.awaitStones("h8 i8 j8", "c3 d3 e3");
        window.play("f3");
        window.press("ctrl+k");
        window.type("Safe but");
        window.press("Escape", "Left", "Right", "ctrl+k");
        window.type(" slow");
        window.press("Escape", "ctrl+q");
        window.answer("Save the study", "Return");
        assertThat(run.exitStatus()).isZero();
        awaitEmptyScreen();
        assertThat(Files.readString(file))
                .contains(
                        "Black's n14 is the losing move", "Black had a win by fours starting at", "C[Safe but\n slow");

        window = start(file.toString());
        window.awaitTitle("club.sgf – Study: Move 8");
        window.press("Down", "Down");
        window.awaitStones("h8 i8 j8 f3", "c3 d3 e3");
        window.press("ctrl+shift+f");
        window.type("losing move");
        window.press("Return");
        window.awaitStones("h8 i8 j8 n14", "c3 d3 e3");
    }

    @Test
    void theKeysStepAfterAMessageIsDismissedAndReachTheTreeThePuzzlesAndThePractice() throws IOException {
        // Measuring so many lines would keep the window busy for minutes.
        String comment = "Long.\n".repeat(100_000);
        Path file = Files.writeString(
                scratch.resolve("win.sgf"),
                "(;GM[4]SZ[15]RU[renju];B[hh];W[cm];B[ih];W[dm];B[jh];W[oa]C[" + comment + "])");
        Window window = start(file.toString());
        window.awaitTitle("win.sgf");
        window.press("F2");
        window.awaitTitle("win.sgf – Study: Move 6");
        window.press("F6");
        window.awaitTitle("win.sgf* – Study: Move 9");

        window.clickMessageButton();
        window.press("Left");
        window.awaitTitle("win.sgf* – Study: Move 8");

        // Past a button, the analysis with its tab, and the next tabs. With Shift, the board would point and not step.
        window.press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "shift+Left");
        window.awaitTitle("win.sgf* – Study: Move 7");

        window.press("F9");
        window.awaitTitle("Puzzles: Number 1 of");
        window.press("F8");
        window.awaitTitle("Position editor");

        // The study as a drill: a1 is not played, and j8 is the library's move.
        window.press("shift+F2");
        window.awaitTitle("win.sgf* – Study");
        window.press("Home");
        window.awaitStones("", "");
        window.choose("alt+t", "i", "d");
        window.awaitTitle("Drill: Line 1");
        window.awaitStones("h8 i8", "c3 d3");
        window.typeAtOnce("a1", "j8");
        window.awaitStones("h8 i8 j8", "c3 d3 o15");

        window.press("F2");
        window.awaitTitle("win.sgf –");
        window.choose("alt+n", "a");
        window.answer("Practise an opening", "Down", "Down", "Right", "Return");
        Await.until("Kyogetsu", window::board, board -> board.holds(Point.of("j9"), Colour.BLACK));
    }
}
