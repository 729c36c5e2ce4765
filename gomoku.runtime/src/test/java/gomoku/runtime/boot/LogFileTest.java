package gomoku.runtime.boot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
    @TempDir
    Path home;

    @Test
    void startsWithTheVersionsAndNamesTheProcess() throws Exception {
        log().println("禁手");

        assertThat(Files.readAllLines(home.resolve("logs/gomoku.log")))
                .satisfiesExactly(
                        first -> assertThat(first).contains("Gomoku 1.2, Java " + Runtime.version()),
                        second -> assertThat(second)
                                .endsWith("[" + ProcessHandle.current().pid() + "] 禁手"));
    }

    @Test
    void aFloodKeepsOnlyTheLatestTwoFiles() {
        PrintStream log = log();
        log.print("x".repeat(3 * LogFile.MAX_BYTES));
        log.println("the end");

        assertThat(home.resolve("logs").toFile().listFiles())
                .hasSize(2)
                .allMatch(file -> file.length() < LogFile.MAX_BYTES * 1.1);
        assertThat(home.resolve("logs/gomoku.log")).content().containsSubsequence("Gomoku 1.2, Java", "the end");
    }

    private PrintStream log() {
        return new PrintStream(new LogFile(home, "1.2"), true, StandardCharsets.UTF_8);
    }
}
