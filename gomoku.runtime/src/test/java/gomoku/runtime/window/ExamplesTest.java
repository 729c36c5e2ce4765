package gomoku.runtime.window;

import gomoku.testkit.Await;
import gomoku.testkit.product.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExamplesTest extends WithWindow {
    @Test
    void rulesDroppedIntoTheRunningWindowCaptureAndTheViewCountsIt() throws IOException {
        // White's j8 captures h8 and i8, once there are rules to say so.
        Path game = Files.writeString(
                scratch.resolve("game.sgf"), "(;GM[4]GKV[1]SZ[15]RU[ninuki];B[hh];W[gh];B[ih];W[jh])");
        Window window = start(game.toString());
        window.awaitStones("h8 i8", "g8 j8");

        Examples.drop("ninuki", product, product.plugins());
        window.awaitStones("", "g8 j8");
        window.play("h8");
        window.awaitStones("h8", "g8 j8");

        Examples.drop("tally", product, product.plugins());
        Remote remote = new Remote(product, run);
        Await.until(
                "the view",
                () -> remote.ask("labels"),
                labels -> labels.contains("White has 2 on the board and has taken 2."));

        // These rules refuse a double three, so there is no loss to ask about.
        window.typeAtOnce("a1", "h9", "a3", "i10", "a5", "j10", "a7", "h10");
        Await.until(
                "the refusal",
                () -> remote.ask("labels"),
                labels -> labels.contains("h10 would give Black two open threes."));
    }
}
