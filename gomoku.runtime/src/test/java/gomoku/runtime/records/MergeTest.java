package gomoku.runtime.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code gomoku merge} in the packaged product. */
class MergeTest {
    @Test
    void filesAndLinesJoinInTheFirstOnesOrientationOrNothingIsWritten(@TempDir Path scratch) throws IOException {
        String first = Files.writeString(scratch.resolve("a.sgf"), "(;GM[4]SZ[15]RU[renju];B[hh];W[hg]C[Direct])")
                .toString();
        Path out = scratch.resolve("all.sgf");
        try (Product product = Product.in(scratch)) {
            Run run = product.run("merge", first, "h8h7h6", "h8i8j8g8", "--out", out.toString(), "--json");

            assertThat(run.exitStatus()).isZero();
            assertThat(run.outLines()).containsExactly("{\"added\":2,\"nodes\":4}");
            String merged = Files.readString(out);
            assertThat(merged).contains(";B[hh];W[hg]C[Direct];B[hf];W[hi])");

            run = product.run("merge", first, "missing.lib", "--out", out.toString());
            assertThat(run.exitStatus()).isEqualTo(1);
            assertThat(run.err()).contains("missing.lib", "Nothing was written.");
            assertThat(out).hasContent(merged);
        }
    }
}
