package gomoku.runtime.window;

import gomoku.engine.Standalone;
import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The window against the terminal in a second process, on loopback. */
class NetworkTest extends WithWindow {
    private static final String LOOPBACK = "127.0.0.1";

    @Test
    void aGuestJoinsByInvitationPlaysChatsAndIsAskedBeforeLeaving() throws IOException {
        try (Product friend = friend()) {
            Run host = friend.start("host", "--bind", LOOPBACK, "--port", "0", "--player", "patterns", "--guest-first");
            Window window = start();
            String invitation = host.awaitOut("Invitation: (\\S+)\n").group(1);
            window.press("ctrl+j");
            window.awaitDialog("Join a game");
            window.type(invitation);
            Await.until(
                    "the dialog to close", () -> screen.windows("Join a game").isEmpty());
            window.awaitTitle("Your move");
            window.play("c3");
            Await.until("the host's move", window::board, board -> board.stoneCount() == 2);

            window.clickChatField();
            window.type("good luck");
            Await.until("the chat", () -> host.out() + host.err(), printed -> printed.contains("good luck"));

            window.press("ctrl+shift+n");
            window.answer("Leave the network game", "Return");
            Await.until("the same game", window::board, board -> board.stoneCount() == 2);
            window.press("ctrl+shift+n");
            window.answer("Leave the network game", "shift+Tab", "space");
            window.awaitStones("", "");
            host.awaitOut("White wins");
        }
    }

    @Test
    void aHostPlaysAGuestAndTakesTheGameUpAgainAfterARestart() throws IOException {
        String port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = String.valueOf(free.getLocalPort());
        }
        // Stored, not typed, so that a lost key cannot make the window listen on other addresses.
        try (Standalone home = new Standalone(product.home())) {
            home.settings().put("window.host.address", LOOPBACK);
            home.settings().put("window.host.port", port);
        }
        Window window = start();
        window.press("ctrl+shift+h");
        window.awaitDialog("Host a game");
        window.press("alt+d");
        window.type("sesame-42");
        window.awaitTitle("Waiting");

        try (Product friend = friend()) {
            friend.start("join", LOOPBACK + ":" + port, "--code", "sesame-42", "--player", "patterns");
            window.awaitTitle("Your move");
            window.play("c3");
            Await.until("the guest's move", window::board, board -> board.stoneCount() == 2);
            quit(window);

            Window again = start();
            again.clickMessageButton();
            Await.until("the same game", again::board, board -> board.stoneCount() == 2);
            again.awaitTitle("Your move");
            again.play("m13");
            Await.until("the guest's next move", again::board, board -> board.stoneCount() == 4);

            // The guest leaves after its one game. The card that waits for the next has two buttons, and still tells
            // the result.
            again.choose("alt+g", "g");
            again.answer("Resign", "shift+Tab", "space");
            Await.until("the waiting card", again::replies, buttons -> buttons.size() == 2);
            again.awaitTitle("You lose");
        }
    }

    private Product friend() throws IOException {
        return Product.in(Files.createDirectory(scratch.resolve("friend")));
    }
}
