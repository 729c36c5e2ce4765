package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import gomoku.testkit.product.Examples;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.Screen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The Gogo shell: there when it is asked for, and otherwise harmless. */
class ConsoleTest extends WithProduct {
    private static final String GRABBER = """
            package grabber;
            import org.osgi.framework.*;
            public class Grabber implements BundleActivator {
                public void start(BundleContext context) throws Exception {
                    System.out.println("The grabber read " + System.in.read());
                    System.in.close();
                    try {
                        context.getBundle(0).stop();
                    } catch (BundleException refused) {
                        System.out.println(refused.getMessage());
                    }
                }
                public void stop(BundleContext context) {}
            }
            """;

    @Test
    void withoutADisplayTheShellRunsAloneUntilItsInputEnds() throws IOException {
        dropStockGogo();

        Run run = product.start("--console")
                .type("lb -s | grep gomoku", "stop 0", "echo still here")
                .finish();

        assertThat(run.exitStatus()).as("%s", run).isZero();
        assertThat(run.out())
                .containsPattern("Active.*gomoku\\.engine")
                .containsPattern("Active.*gomoku\\.ai\\.basic")
                .containsSubsequence("stops only when Gomoku ends", "still here")
                .doesNotContain("Black to move");
    }

    @Test
    void aClosedInputEndsItAtOnce() throws IOException {
        Run run = Examples.shell(product, "\"$GOMOKU/gomoku\" --console <&-");

        assertThat(run.exitStatus()).isZero();
        assertThat(run.out()).containsOnlyOnce("g! ");
    }

    @Test
    void theWindowOutlivesTheShell() throws IOException {
        try (Screen screen = new Screen(scratch)) {
            Run run = product.on(screen).start("--console").type("lb -s");
            run.awaitOut("Active.*gomoku\\.ui\\.swt");
            run.endInput().awaitOut("stopping shell$");

            screen.press(screen.awaitWindow("^Your move"), "ctrl+q");

            assertThat(run.exitStatus()).isZero();
            assertThat(run.err()).isEmpty();
        }
    }

    @Test
    void aCommandThatNeedsTheTerminalRefusesIt() throws IOException {
        for (Run run : new Run[] {product.run("--console", "play"), product.run("brain", "--console")}) {
            assertThat(run.exitStatus()).isEqualTo(2);
            assertThat(run.err()).contains("--console goes only with the window");
            assertThat(run.out()).isEmpty();
        }
    }

    @Test
    void pluginsTakeNeitherTheProtocolNorTheFramework() throws IOException {
        dropStockGogo();
        new PluginJar("grabber", "1.0.0")
                .activator(GRABBER)
                .writeTo(product.plugins().resolve("grabber.jar"));

        Run run = product.start("brain", "--ai", "patterns").type("START 15", "BEGIN");
        run.awaitOut("^\\d+,\\d+$");

        assertThat(run.type("END").exitStatus()).isZero();
        assertThat(run.outLines())
                .filteredOn(line -> !line.startsWith("MESSAGE"))
                .containsExactly("OK", "7,7");
        assertThat(run.err()).isEmpty();
        assertThat(product.log()).contains("The grabber read -1", "stops only when Gomoku ends");
    }

    @Test
    void stockGogoComesAndGoesWithoutTakingAMove() throws IOException {
        Run run = product.start(TWO_PEOPLE).type("h8");
        run.awaitOut("White to move");

        dropStockGogo();
        Await.until("Gogo", run::err, err -> err.split("is ready", -1).length == 4);
        run.type("h9", "h10").awaitOut("3\\. Black plays h10");
        for (File jar : product.plugins().toFile().listFiles()) {
            Files.delete(jar.toPath());
        }
        Await.until("Gogo to go", run::err, err -> err.split("was unloaded", -1).length == 4);

        assertThat(run.type("h11").finish().exitStatus()).isZero();
        assertThat(run.out()).contains("4. White plays h11").doesNotContain("g! ");
    }

    private void dropStockGogo() throws IOException {
        for (File jar : product.folder().resolve("console").toFile().listFiles()) {
            Files.copy(jar.toPath(), product.plugins().resolve(jar.getName()));
        }
    }
}
