package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import gomoku.testkit.Await;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.Specimens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class LibraryCommandTest extends WithProduct {
    private static final int GAMES = 240;

    /** A limit on the size of files, which fails a write as a full disk does. In blocks of 512 bytes. */
    private static final String SMALL_DISK = "ulimit -f 24000; exec \"$0\" \"$@\"";

    @Test
    void anEmptyLibraryHasTheEnginesBookToExplore() throws IOException {
        Run explored = product.run("library", "explore", "h8", "--rule", "renju", "--json");
        assertThat(json(explored).get(0).getAsJsonArray("book"))
                .map(move -> move.getAsJsonObject().get("move").getAsString())
                .containsExactlyInAnyOrder("h9", "i9");
    }

    @Test
    void anImportThatIsKilledAndThenFillsTheDiskIsCompletedBesideTheGamesOfRelease1() throws IOException {
        Specimens.V1_0.copyHome(product);
        // Long comments make several transactions of few games.
        String comment = "x".repeat(100_000);
        Files.write(
                scratch.resolve("club.sgf"),
                IntStream.range(0, GAMES)
                        .mapToObj(round -> "(;RU[renju]PB[Ann]RE[B+R]RO[" + round + "]C[" + comment + "];B[aa];W[ba])")
                        .toList());

        Run killed = product.start("library", "import", "club.sgf");
        Path log = product.home().resolve("library.db-wal");
        Await.promptly(
                "the first write",
                () -> log.toFile().length() > 1 << 20 || !killed.handle().isAlive(),
                yes -> yes);
        killed.kill();

        String launcher = product.launcher("gomoku").toString();
        Run full = product.launch(
                        Path.of("/bin/sh"), "-c", SMALL_DISK, launcher, "library", "import", "club.sgf", "--json")
                .finish();
        JsonObject part = json(full).get(0);
        int stored = part.get("added").getAsInt() + part.get("duplicates").getAsInt();
        assertThat(full.exitStatus()).as("%s", full).isEqualTo(1);
        assertThat(part.get("error").getAsString()).contains("library.db", "the disk is full");
        assertThat(stored).isBetween(1, GAMES - 1);

        JsonObject rest =
                json(product.run("library", "import", "club.sgf", "--json")).get(0);
        assertThat(rest.get("added").getAsInt() + rest.get("duplicates").getAsInt())
                .isEqualTo(GAMES);
        assertThat(rest.get("duplicates").getAsInt()).isGreaterThanOrEqualTo(stored);

        Run explored = product.run("library", "explore", "o1", "--rule", "renju", "--player", "ann", "--json");
        assertThat(explored.out().strip())
                .matches(
                        "\\{\"input\":\"o1\",\"games\":240,\"black\":240,\"white\":0,\"draws\":0,"
                                + "\"moves\":\\[\\{\"move\":\"o2\",\"games\":240,\"black\":240,\"white\":0,\"draws\":0}],\"book\":\\[]}");

        List<JsonObject> own = json(product.run("library", "find", "--collection", "My games", "--json"));
        assertThat(own).map(game -> game.get("result").getAsString()).containsExactlyInAnyOrder("black", "white");
        assertThat(own).allSatisfy(game -> {
            assertThat(game.get("date").getAsString()).isEqualTo("2026-12-26");
            assertThat(game.getAsJsonArray("moves").get(0).getAsString()).matches("[a-o]\\d+");
        });
    }
}
