package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.testkit.Await;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.ScriptedAi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayingTest extends WithWindow {
    @Test
    void twoPeoplePlayWithConsentToTheEndAndARematch() throws IOException {
        Window window = start("--white", "human");
        window.play("h8 h9 i8");
        window.press("ctrl+z");
        window.awaitTitle("Player 1 asks to take back");
        window.clickReply(2, 2);
        window.awaitTitle("White to move");
        window.awaitStones("h8 i8", "h9");

        window.play("i9 j8 j9 k8 k9 l8");
        window.awaitTitle("Black wins");
        window.clickReply(1, 3);
        window.awaitTitle("Player 1 offers a rematch");
        window.press("ctrl+1");
        window.awaitStones("", "");

        window.type("h8");
        window.awaitStones("h8", "");
        window.press("ctrl+d");
        window.awaitTitle("Player 1 offers a draw");
        window.clickReply(1, 2);
        window.awaitTitle("Draw");
    }

    @Test
    void theComputerAnswersAndMovesFirstWhenTheSidesAreExchangedForGood() throws IOException {
        Window window = start();
        window.play("c3");
        Await.until(
                "the answer", window::board, board -> board.stones(Colour.WHITE).size() == 1);

        window.press("ctrl+n");
        window.answer("^New game", "alt+w", "alt+s");
        Await.until("the computer's first move", window::board, board -> board.stoneCount() == 1);
        window.awaitTitle("Your move");
        quit(window);

        Window again = start();
        again.awaitTitle("Continue your last game?");
        again.press("ctrl+2");
        Await.until("the computer's first move", again::board, board -> board.stoneCount() == 1);
    }

    @Test
    void aLostGameShowsWhereItTurnedAndIsTriedAgainFromThere() throws IOException {
        ScriptedAi.jar(
                        "climber",
                        "1.0.0",
                        "return turn.position().board().vacantPoints().stream().filter(p -> p.column() == 0)"
                                + ".min(java.util.Comparator.comparingInt(p -> p.row())).orElseThrow();")
                .writeTo(scratch.resolve("climber.jar"));
        Window window = start("--option", "coach.warnings=on");
        Files.move(scratch.resolve("climber.jar"), product.plugins().resolve("climber.jar"));
        window.clickMessageButton();
        window.play("h8");
        window.awaitStones("h8", "a1");
        List<String> moves = List.of("o1", "o15", "h15");
        for (int i = 0; i < moves.size(); i++) {
            int answers = i + 2;
            window.play(moves.get(i));
            Await.until(
                    "the answer",
                    window::board,
                    board -> board.stones(Colour.WHITE).size() == answers);
        }
        window.click("o8");
        window.awaitTitle("Watch out: four!");
        window.click("o8");
        window.awaitTitle("You lose");

        window.press("ctrl+3");
        window.awaitTitle("It turned at move 9");
        window.press("ctrl+1");
        window.awaitTitle("Your move");
        window.awaitStones("h8 o1 o15 h15", "a1 a2 a3 a4");
    }

    @Test
    void aGameGoesOnUnderRenjuWhereAFoulNeedsConfirming() throws IOException {
        Window window = start("--white", "human");
        window.play("h8 a1 i8 a3 g9 a5 g10 a7");
        window.choose("alt+r", 4);
        window.answer("Change to Renju", "Return");
        window.awaitCross("g8");

        window.click("g8");
        window.answer("forbidden point", "Return");
        // The foul's tool tip is black, and would be read as stones.
        screen.xdotool("mousemove", "0", "0");
        window.awaitStones("h8 i8 g9 g10", "a1 a3 a5 a7");
        window.click("g8");
        window.answer("forbidden point", "shift+Tab", "space");
        window.awaitTitle("White wins");
    }

    @Test
    void aKilledGameIsOfferedBack() throws IOException {
        Window window = start("--white", "human", "--clock", "30m");
        window.play("h8 h9 i8");
        // The last action may be in flight when the process dies.
        Await.until("the journal", () -> journals().contains("\"i8\""));
        run.kill();
        awaitEmptyScreen();

        Window again = start();
        again.awaitTitle("Continue your last game?");
        again.clickReply(1, 2);
        again.awaitStones("h8 i8", "h9");

        again.awaitTitle("White to move");
        again.play("g8");
    }

    @Test
    void aDisplayThatCannotBeOpenedIsNamed() throws IOException {
        Run refused = product.with("GDK_BACKEND", "none").run("window");
        assertThat(refused.exitStatus()).isEqualTo(1);
        assertThat(refused.err()).contains("The display cannot be opened");
    }

    private String journals() throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.walk(product.home().resolve("autosave"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }
}
