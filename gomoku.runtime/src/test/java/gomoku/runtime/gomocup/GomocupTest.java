package gomoku.runtime.gomocup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged product at both ends of the protocol. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class GomocupTest {
    /** Plays the point that is its argument, and will not end: not on END, SIGTERM or the end of its input. */
    private static final String STUBBORN_ENGINE = """
            #!/bin/sh
            trap '' TERM HUP PIPE
            sleep 600 &
            while read -r line; do
                case $line in
                    START*) echo OK ;;
                    BEGIN*) echo "${1:-3,4}" ;;
                esac
            done
            wait
            """;

    @TempDir
    Path scratch;

    private Product product;

    @BeforeEach
    void unpack() {
        product = Product.in(scratch);
    }

    @AfterEach
    void stop() {
        product.close();
    }

    @Test
    void theLauncherAnswersWhatWasSentBeforeItStartedAndPrintsNothingElse() throws IOException {
        Run brain = product.with("JAVA_TOOL_OPTIONS", "-Dannounced=no")
                .launch(product.launcher("pbrain-gomoku"), "--force-utf8");
        brain.type("ABOUT", "START 20 20", "INFO timeout_turn 200", "INFO rule 1", "BOARD");
        brain.type("0,0,1", "9,9,2", "1,0,1", "9,11,2", "2,0,1", "9,13,2", "3,0,1", "9,15,2", "DONE", "HELLO", "END");
        assertEquals(0, brain.exitStatus());
        String replies = brain.out().replaceAll("MESSAGE .*\n", "");
        assertTrue(replies.matches("name=\"Gomoku\", version=\"\\d.*\nOK\n4,0\nUNKNOWN .*\n"), brain.toString());
        assertEquals("", brain.err());
    }

    @Test
    void hostsItsOwnBrain() throws IOException {
        Run host = product.start("brain", "--ai", "exec:" + product.launcher("pbrain-gomoku"));
        // With minutes for the move there is as long for the start, and a forced move needs no thought.
        host.type("START 15", "INFO timeout_turn 90000", "BOARD");
        host.type("0,0,1", "9,5,2", "1,0,1", "9,7,2", "2,0,1", "9,9,2", "3,0,1", "9,11,2", "DONE");
        assertEquals("4,0", host.awaitOut("^(\\d+,\\d+|ERROR.*)$").group());
        assertNoneSurvives(host, () -> host.type("END").exitStatus());
    }

    @Test
    void aSavedEnginePlaysWithItsArgumentsInALaterRun() throws IOException {
        Run added = product.run("engines", "add", stubbornEngine().toString(), "--name", "Mule", "--arg", "5,6");
        assertTrue(added.out().startsWith("engine:mule  Mule  "), added.toString());
        Run host = product.start("brain", "--ai", "engine:mule").type("START 15", "INFO timeout_turn 90000", "BEGIN");
        assertEquals("5,6", host.awaitOut("^(\\d+,\\d+|ERROR.*)$").group());
        assertNoneSurvives(host, () -> host.finish());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noEngineSurvivesASignal(boolean kill) throws IOException {
        Run host = product.start("brain", "--ai", "exec:" + stubbornEngine())
                .type("START 15", "INFO timeout_turn 90000", "BEGIN");
        assertEquals("3,4", host.awaitOut("^(\\d+,\\d+|ERROR.*)$").group());
        assertNoneSurvives(host, kill ? host::kill : host::terminate);
    }

    @Test
    void theWindowRenamesAndRemovesAnEngine() throws IOException {
        assertEquals(
                0, product.run("engines", "add", stubbornEngine().toString()).exitStatus());
        Path settings = product.home().resolve("settings.json");
        try (Screen screen = new Screen(scratch)) {
            Run program = product.on(screen).start();
            screen.press(screen.awaitWindow("Your move"), "ctrl+shift+e");
            String window = screen.awaitWindow("^Engines");
            screen.press(window, "alt+n");
            screen.xdotool("key", "ctrl+a", "m", "u", "l", "e", "Return");
            Await.until("the new name", () -> Files.readString(settings), text -> text.contains("mule"));
            screen.press(window, "alt+r");
            Await.until("the removal", () -> Files.readString(settings), text -> !text.contains("mule"));
            program.terminate();
        }
    }

    private Path stubbornEngine() throws IOException {
        Path file =
                Files.createDirectories(scratch.resolve("my $(engines); 'x'")).resolve("a b&c");
        assertTrue(Files.writeString(file, STUBBORN_ENGINE).toFile().setExecutable(true));
        return file;
    }

    private interface Ending {
        void run() throws IOException;
    }

    private static void assertNoneSurvives(Run host, Ending ending) throws IOException {
        List<ProcessHandle> family = host.handle().descendants().toList();
        assertTrue(family.size() >= 2, "the engine and its watchdog: " + family);
        ending.run();
        // A dead process that nobody has reaped yet has no command.
        Await.until(
                "the engines to be gone",
                () -> family.stream()
                        .allMatch(process ->
                                !process.isAlive() || process.info().command().isEmpty()));
    }
}
