package gomoku.packages;

import static gomoku.packages.Installed.startsFromArchive;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The class archive that the portable package makes on the user's machine. */
@EnabledOnOs(OS.LINUX)
class ClassArchiveTest {
    private static final String MADE = "Made the class archive";

    @Test
    void isKeptAtHomeAndRenewedWhenThePackageMoves(@TempDir Path scratch) throws IOException {
        Path first = Dist.unpack(Dist.PLATFORM, scratch.resolve("first"));
        try (Product product = Product.in(scratch)) {
            List<Run> together = List.of(play(product, first), play(product, first));
            awaitArchives(product, 1);
            for (Run run : together) {
                assertThat(run.finish().err()).isEmpty();
            }
            assertThat(startsFromArchive(product, first)).isTrue();

            Path moved = Files.move(first, scratch.resolve("moved"));
            assertThat(startsFromArchive(product, moved)).isFalse();
            Run run = play(product, moved);
            awaitArchives(product, 2);
            run.finish();

            assertThat(startsFromArchive(product, moved)).isTrue();
            assertThat(product.log().split(MADE, -1)).hasSize(3);
            assertThat(product.temporary()).isEmptyDirectory();
        }
    }

    private static Run play(Product product, Path folder) throws IOException {
        return product.launch(folder.resolve("gomoku"), "play", "--white", "human");
    }

    private static void awaitArchives(Product product, int count) {
        Await.until("archive " + count, product::log, log -> log.split(MADE, -1).length > count);
    }
}
