package gomoku.packages;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.Screen;
import gomoku.testkit.product.ScriptedAi;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/**
 * What every Linux package must do in a hard place: in a read-only folder with spaces and Chinese in its name, for a
 * user who is not root, in an ASCII locale.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Installed {
    private Path launchers;
    private Path scratch;
    private Path user;
    private Product product;

    /** Puts the package below the folder, and returns the folder of its launchers. */
    abstract Path install(Path folder) throws IOException;

    /** The value of {@code JAVA_HOME} for the runs. */
    abstract String javaHome();

    @BeforeAll
    void installReadOnly(@TempDir Path shared) throws IOException {
        Path folder = shared.resolve("五子棋 程序");
        launchers = install(folder);
        Dist.tool(shared, "chmod", "a+rx", ".", folder.toString());
        Dist.tool(shared, "chmod", "-R", "a-w", folder.toString());
    }

    @BeforeEach
    void logIn(@TempDir Path scratch) throws IOException {
        this.scratch = scratch;
        user = Files.createDirectory(scratch.resolve("小明 的家"));
        product = Product.in(scratch)
                .with("JAVA_HOME", javaHome())
                .with("HOME", user.toString())
                .with("GOMOKU_HOME", "")
                .with("XDG_DATA_HOME", "");
        Files.createDirectories(home().resolve("plugins"));
        Dist.tool(scratch, "chmod", "-R", "a+rwX", ".");
    }

    @AfterEach
    void endProcesses() {
        product.close();
    }

    @Test
    void playsWithAPluginOfTheUsersAndLogsAtHome() throws IOException {
        ScriptedAi.jar("guest", "1.0.0", ScriptedAi.FIRST_VACANT).writeTo(home().resolve("plugins/客人.jar"));
        product.withOptimisingCompiler();

        Run run = start("gomoku", "play", "--black", "minimax", "--white", "guest", "--move-time", "20ms")
                .finish();

        assertThat(run.err().lines()).allMatch(line -> line.startsWith("Minimax is still starting"));
        assertThat(run.out()).contains("Black wins: ");
        assertThat(home().resolve("logs/gomoku.log"))
                .content()
                .contains("Gomoku " + Dist.VERSION, "Ended with status 0")
                .doesNotContain("Could not");
        assertThat(product.temporary()).isEmptyDirectory();
    }

    @Test
    void hostsItsOwnGomocupEngine() throws IOException {
        Run brain = start("pbrain-gomoku", "--ai", "exec:" + launchers.resolve("pbrain-gomoku"));

        brain.type("START 15", "INFO timeout_turn 90000", "BOARD");
        brain.type("0,0,1", "9,5,2", "1,0,1", "9,7,2", "2,0,1", "9,9,2", "3,0,1", "9,11,2", "DONE");

        assertThat(brain.awaitOut("^(\\d+,\\d+|ERROR.*)$").group()).isEqualTo("4,0");
        assertThat(brain.type("END").exitStatus()).isZero();
    }

    @Test
    void opensAChineseGameFileInTheWindow() throws IOException {
        Path game = gameInGbk();
        try (Screen screen = new Screen(scratch)) {
            product.on(screen);
            Run run = start("gomoku", "window", game.toString());

            screen.press(screen.awaitWindow("棋谱 一.*Gomoku"), "ctrl+q");

            assertThat(run.exitStatus()).isZero();
            assertThat(product.temporary()).isEmptyDirectory();
        }
    }

    /** Whether the Gomocup engine maps the bundles' classes from an archive. Either way it must say only its answer. */
    static boolean startsFromArchive(Product product, Path launchers) throws IOException {
        Run run = product.withJavaOption("-Xlog:class+load:file=classes.txt::filecount=0")
                .launch(launchers.resolve("pbrain-gomoku"), "--ai", "random")
                .type("START 15", "END")
                .finish();
        assertThat(run.out() + run.err()).isEqualTo("OK\n");
        return Files.readString(product.home().resolveSibling("classes.txt"))
                .contains("gomoku.runtime.cli.Dispatcher source: shared objects file");
    }

    Path gameInGbk() throws IOException {
        return Files.writeString(
                user.resolve("棋谱 一.sgf"), "(;GM[4]SZ[15]CA[GBK]PB[小明]PW[小红];B[hh];W[ig])", Charset.forName("GBK"));
    }

    Path home() {
        return user.resolve(".local/share/gomoku");
    }

    /** Root may write anywhere, so a check that runs as root starts the program as nobody. */
    Run start(String launcher, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        command.add(launchers.resolve(launcher).toString());
        command.addAll(List.of(arguments));
        return product.launch(Path.of("env"), command.toArray(String[]::new));
    }
}
