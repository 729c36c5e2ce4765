package gomoku.api.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the exported API to what has been released. With {@code -Dapi.release} it first records it as released. */
class ApiTest {
    private static final Path BASELINE = Path.of("baseline.txt");

    private static Surface api;

    @BeforeAll
    static void readTheSources() throws IOException {
        api = new Surface(Path.of("src", "main", "java"));
        if (Boolean.getBoolean("api.release")) {
            new Baseline(api.lines).write(BASELINE);
        }
    }

    @Test
    void everythingThatWasReleasedStillHolds() throws IOException {
        assertThat(Baseline.read(BASELINE).brokenBy(api.lines))
                .as("Released plug-ins rely on these lines of baseline.txt. Keep them true, and add beside them")
                .isEmpty();
    }

    @Test
    void aPackageThatHasGrownHasANewMinorVersion() throws IOException {
        assertThat(Baseline.read(BASELINE).unversionedIn(api.lines))
                .as("These are new, so raise the second number of @Version in their package-info.java")
                .isEmpty();
    }

    @Test
    void everythingIsDocumented() {
        assertThat(api.undocumented).as("These need a comment or a role").isEmpty();
    }
}
