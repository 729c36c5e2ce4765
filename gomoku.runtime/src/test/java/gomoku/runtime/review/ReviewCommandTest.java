package gomoku.runtime.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gomoku review} in the packaged product. */
class ReviewCommandTest {
    private static final String THROWN_AWAY = "h8c3i8d3j8e3o15f3g3b3";

    @TempDir
    Path scratch;

    @Test
    void eachGameGetsALineOfJsonAndTheGoodOnesAreSaved() throws IOException {
        Path out = scratch.resolve("reviewed.sgf");
        Path folder = Files.createDirectory(scratch.resolve("games"));
        Files.writeString(folder.resolve("one.sgf"), "(;GM[4]SZ[15]RU[freestyle];B[hh])");
        try (Product product = Product.in(scratch)) {
            Run run = product.run(
                    "review",
                    "--json",
                    "--move-time",
                    "10ms",
                    "--out",
                    out.toString(),
                    "h8h8",
                    THROWN_AWAY,
                    folder.toString());

            assertThat(run.exitStatus()).isEqualTo(1);
            assertThat(run.outLines()).hasSize(3).first().asString().contains("\"error\"");
            JsonObject review = JsonParser.parseString(run.outLines().get(1)).getAsJsonObject();
            assertThat(review.get("losingMove").getAsInt()).isEqualTo(7);
            assertThat(review.getAsJsonArray("winRates")).hasSize(11);
            assertThat(review.get("remarks").toString()).contains("\"missed-win\"", "\"losing-move\"");
            assertThat(run.outLines().get(2)).contains("one.sgf", "\"verdict\":\"There is no losing move");
            assertThat(Files.readString(out)).contains("Black's o15 is the losing move");
        }
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedBeforeTheWork() throws IOException {
        try (Product product = Product.in(scratch)) {
            Run run =
                    product.run("review", "--out", scratch.resolve("none/a.sgf").toString(), THROWN_AWAY);

            assertThat(run.exitStatus()).isEqualTo(2);
            assertThat(run.err()).contains("there is no folder");
            assertThat(run.out()).isEmpty();

            String games = "(;GM[4]SZ[15]RU[renju];B[hh])".repeat(2);
            String club = Files.writeString(scratch.resolve("club.sgf"), games).toString();
            assertThat(product.run("review", club, "--game", "2", "--out", club).err())
                    .contains("holds other games");
            assertThat(Path.of(club)).hasContent(games);
        }
    }
}
