package gomoku.api.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Makes each kind of change to a small API, and sees what the check says. */
class BaselineTest {
    private static final String PACKAGE = """
            @org.osgi.annotation.bundle.Export @org.osgi.annotation.versioning.Version("1.0.0") package small;
            """;
    private static final String API = """
            package small;
            import java.util.List;
            import org.jspecify.annotations.Nullable;
            import org.osgi.annotation.versioning.*;
            public final class Api {
                public static final int SIZE = 15;
                public enum Side { NEAR, FAR }
                /** Later releases may add to these. */
                public enum Mood { CALM }
                public sealed interface Shape { record Dot(int x) implements Shape {} }
                @ConsumerType public interface Player { int move(); default void rest() {} }
                @ProviderType public interface Table { List<String> names(); String title(); void clear(); }
                private void hidden() {}
            }
            """;

    @TempDir
    static Path sources;

    private static Baseline released;

    @BeforeAll
    static void release() throws IOException {
        new Baseline(surface(PACKAGE, API).lines).write(sources.resolve("baseline.txt"));
        released = Baseline.read(sources.resolve("baseline.txt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void clear();           |                                                 | Table: void clear()
            void clear();           | void clear() throws Exception;                  | Table: void clear()
            List<String> names      | List<Object> names                              | List<String> names()
            String title            | @Nullable String title                          | String title()
            SIZE = 15               | SIZE = 19                                       | SIZE = 15
            NEAR, FAR               | NEAR, FAR, BEYOND                               | Side: enum of NEAR, FAR
            { CALM }                | { WILD }                                        | Mood CALM
            record Dot              | record Bar() implements Shape {} record Dot     | permits
            Dot(int x)              | Dot(int x, int y)                               | record (int x)
            int move();             | int move(); int pass();                         | requiring [move()]
            default void rest() {}  | void rest();                                    | requiring [move()]
            interface Player        | interface Player extends Runnable               | requiring [move()]
            @ConsumerType           | @ProviderType                                   | @ConsumerType
            public enum Side        | enum Side                                       | Side
            """)
    void anIncompatibleChangeIsNamedWhateverTheVersion(String before, String after, String broken) throws IOException {
        Surface changed =
                surface(PACKAGE.replace("1.0.0", "1.1.0"), API.replace(before, Objects.requireNonNullElse(after, "")));

        assertThat(released.brokenBy(changed.lines)).anyMatch(line -> line.contains(broken));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void clear();  | void clear(); void fill();
            int move();    | int move(); default void pass() {}
            { CALM }       | { CALM, WILD }
            """)
    void anAdditionNeedsOnlyANewMinorVersion(String before, String after) throws IOException {
        String grown = API.replace(before, after);
        Set<String> patched = surface(PACKAGE.replace("1.0.0", "1.0.1"), grown).lines;
        Set<String> raised = surface(PACKAGE.replace("1.0.0", "1.1.0"), grown).lines;

        assertThat(released.unversionedIn(patched)).hasSize(1);
        assertThat(released.unversionedIn(raised)).isEmpty();
        assertThat(released.brokenBy(raised)).isEmpty();
    }

    @Test
    void aNewMajorVersionWouldShutOutEveryPlugin() throws IOException {
        assertThat(released.brokenBy(surface(PACKAGE.replace("1.0.0", "2.0.0"), API).lines))
                .containsExactly("small version 1.0.0");
    }

    @Test
    void whatIsPrivateMayChangeAndNeedsNoComment() throws IOException {
        Surface changed = surface(PACKAGE, API.replace("hidden", "secret"));

        assertThat(changed.lines).isEqualTo(released.lines());
        assertThat(changed.undocumented).contains("small.Api.Table.clear()").noneMatch(name -> name.contains("secret"));
    }

    private static Surface surface(String packageInfo, String api) throws IOException {
        Files.writeString(sources.resolve("package-info.java"), packageInfo);
        Files.writeString(sources.resolve("Api.java"), api);
        return new Surface(sources);
    }
}
