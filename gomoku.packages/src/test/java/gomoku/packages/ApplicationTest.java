package gomoku.packages;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.cli.Command;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The application, whose own Java must have every module that is only looked for at run time. */
@Tag("application")
@EnabledOnOs(OS.LINUX)
class ApplicationTest extends Installed {
    private static final String PROBE = """
            package probe;
            public class Probe implements gomoku.api.cli.Command {
                public String name() { return "probe"; }
                public String summary() { return "Asks the Java."; }
                public int run(gomoku.api.cli.Invocation call) {
                    call.out().println(java.time.Month.MAY.getDisplayName(
                            java.time.format.TextStyle.FULL, java.util.Locale.CHINA));
                    call.out().println(java.lang.module.ModuleFinder.ofSystem().find("jdk.incubator.vector").isPresent());
                    return 0;
                }
            }
            """;

    @Override
    Path install(Path folder) throws IOException {
        return Dist.unpack(Dist.PLATFORM + "-with-java", folder).resolve("bin");
    }

    @Override
    String javaHome() {
        return "/no/java/here";
    }

    @Test
    void startsFromItsClassArchiveWhereverItIs(@TempDir Path scratch) throws IOException {
        Path launchers = install(scratch.resolve("elsewhere"));
        Files.setLastModifiedTime(launchers.resolve("../lib/app/lib/boot.jar"), FileTime.fromMillis(0));

        try (Product product = Product.in(scratch)) {
            assertThat(startsFromArchive(product, launchers)).isTrue();
        }
    }

    @Test
    void readsGbk() throws IOException {
        Path converted = home().resolve("converted.sgf");

        start("gomoku", "convert", gameInGbk().toString(), converted.toString()).finish();

        assertThat(converted).content(StandardCharsets.UTF_8).contains("PB[小明]");
    }

    @Test
    void playsOverTls() throws IOException {
        Run host = start("gomoku", "host", "--bind", "127.0.0.1", "--port", "0", "--player", "patterns");
        String invitation = host.awaitOut("gomoku://\\S+").group();

        Run guest = start("gomoku", "join", invitation, "--player", "random").finish();

        assertThat(guest.out()).contains(" wins: ");
    }

    @Test
    void knowsChineseDatesAndHasTheVectorApi() throws IOException {
        new PluginJar("probe", "1.0.0").component(Command.class, PROBE).writeTo(home().resolve("plugins/probe.jar"));

        assertThat(start("gomoku", "probe").finish().outLines()).containsExactly("五月", "true");
    }
}
