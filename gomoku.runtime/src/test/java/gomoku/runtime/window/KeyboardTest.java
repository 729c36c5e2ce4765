package gomoku.runtime.window;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class KeyboardTest extends WithWindow {
    @Test
    void movesTypedFasterThanTheyAreDrawnAreAllPlayedInOrder() throws IOException {
        Window window = start("--white", "human");

        window.typeAtOnce("h8", "i9", "c3", "d4", "k2", "l12");

        window.awaitStones("h8 c3 k2", "i9 d4 l12");
    }

    @Test
    void anOpeningWithOffersATakeBackAndTheEndNeedNoMouse() throws IOException {
        Window window = start("--rule", "renju", "--opening", "rif", "--white", "human");
        window.press("shift+Up", "space");
        window.awaitStones("h8", "");
        window.press("shift+Up", "Return");
        window.awaitStones("h8", "h9");
        window.type("h10");

        // From the board, Tab passes the New game button and reaches the card's first.
        window.awaitTitle("Player 2's turn");
        window.press("Tab", "Tab", "space");
        window.awaitTitle("White to move");
        window.type("h7");
        window.awaitStones("h8 h10", "h9 h7");
        window.type("i9");
        window.awaitOffer("i9");
        window.type("j9");
        window.awaitOffer("j9");
        window.type("j9");
        window.awaitStones("h8 h10 j9", "h9 h7");

        window.type("a1");
        window.awaitTitle("Black to move");
        window.press("ctrl+z");
        window.awaitTitle("Player 2 asks to take back");
        window.press("ctrl+1");
        window.awaitStones("h8 h10 j9", "h9 h7");
        window.press("ctrl+shift+z");
        window.awaitStones("h8 h10 j9", "h9 h7 a1");

        window.press("F1");
        window.answer("^The rules in force", "Escape");
        window.press("shift+F1");
        window.answer("^Keys", "Escape");
        window.choose("alt+h", "a");
        window.answer("^About", "Return");
        window.choose("alt+g", "g");
        window.answer("^Resign", "shift+Tab", "space");
        window.awaitTitle("White wins");
    }
}
