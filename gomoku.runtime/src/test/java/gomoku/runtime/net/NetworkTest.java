package gomoku.runtime.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.testkit.Proxy;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host and a guest as two processes of the packaged product, on loopback. */
class NetworkTest {
    private static final int CUTS = 100;

    private Product ann;
    private Product bob;
    private Run host;
    private int port;

    @BeforeEach
    void install(@TempDir Path scratch) throws IOException {
        ann = Product.in(Files.createDirectory(scratch.resolve("ann")));
        bob = Product.in(Files.createDirectory(scratch.resolve("bob")));
    }

    @AfterEach
    void stop() {
        bob.close();
        ann.close();
    }

    @Test
    void anAiHostServesOneGuestAfterAnotherAndRefusesAWrongCode() throws IOException {
        host("0", "--player", "patterns", "--rule", "renju", "--opening", "rif", "--move-time", "20ms");
        String invitation = host.awaitOut("gomoku://\\S+").group();

        Run refused = bob.run("join", "127.0.0.1:" + port, "--code", "barley", "--player", "random");
        assertThat(refused.exitStatus()).isEqualTo(1);
        assertThat(refused.err()).isEqualTo("The code is wrong.\n");
        for (int game = 0; game < 2; game++) {
            Run guest = bob.run("join", invitation, "--player", "random", "--move-time", "20ms");
            assertThat(guest.exitStatus()).isZero();
            assertThat(guest.out())
                    .contains(host.awaitOut("^(Black wins|White wins|Draw).*").group());
        }
    }

    @Test
    void twoPeopleChatConsentAndPartAtTheirTerminals() throws IOException {
        host("0", "--name", "Ann");
        host.type("h8", "say 你好 👩‍👩‍👧");
        Run guest = join("127.0.0.1:" + port, "--name", "Bob");
        guest.awaitOut("<Ann> 你好 👩‍👩‍👧");
        guest.type("new", "hint", "h8", "h9", "draw");
        guest.awaitOut("new is not available");
        guest.awaitOut("no hints during a network game");
        guest.awaitOut("h8 is already occupied");
        host.awaitOut("White offers a draw");
        host.type("yes");
        guest.awaitOut("^Draw: the players agreed");
        guest.type("no");

        assertThat(guest.exitStatus()).isZero();
        host.awaitOut("Waiting for a new player");
        assertThat(host.finish().exitStatus()).isZero();
    }

    @Test
    void aHundredCutsAndAKilledHostLoseAndDoubleNoMove() throws IOException {
        host("0", "--size", "25", "--json");
        try (Proxy line = new Proxy(port, 15)) {
            Run guest = join(line.address(), "--json");
            guest.awaitErr("Connected");
            line.cutWithin(9000);
            line.setDown(true);
            line.setDown(false);
            List<Point> black = pointsThatMakeNoLine(0);
            List<Point> white = pointsThatMakeNoLine(1);
            List<String> played = new ArrayList<>();
            for (int round = 0; line.cuts() < CUTS || round <= 10; round++) {
                host.type(black.get(round).toString());
                guest.type(white.get(round).toString());
                host.awaitErr("White plays " + white.get(round) + "$");
                played.addAll(
                        List.of(black.get(round).toString(), white.get(round).toString()));
                if (round == 10) {
                    host.kill();
                    host(String.valueOf(port), "--json");
                }
            }
            host.type("resign");

            for (Run end : List.of(host, guest)) {
                JsonObject result = JsonParser.parseString(
                                end.awaitOut("^\\{\"rule.*\\}$").group())
                        .getAsJsonObject();
                assertThat(result.getAsJsonArray("moves"))
                        .map(JsonElement::getAsString)
                        .isEqualTo(played);
                assertThat(result.get("reason").getAsString()).isEqualTo("Black resigned");
            }
        }
    }

    /** Pairs of points that shift from row to row, so that neither colour has more than two in a line. */
    private static List<Point> pointsThatMakeNoLine(int colour) {
        return Board.empty(25).vacantPoints().stream()
                .filter(point -> (point.column() / 2 + point.row()) % 2 == colour)
                .toList();
    }

    private void host(String wantedPort, String... options) throws IOException {
        host = ann.start(call(List.of("host", "--bind", "127.0.0.1", "--port", wantedPort), options));
        port = Integer.parseInt(host.awaitOut("127.0.0.1:(\\d+)\\D").group(1));
    }

    private Run join(String address, String... options) throws IOException {
        return bob.start(call(List.of("join", address), options));
    }

    private static String[] call(List<String> start, String... options) {
        return Stream.of(start, List.of("--code", "sesame"), List.of(options))
                .flatMap(List::stream)
                .toArray(String[]::new);
    }
}
