package gomoku.lab.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.NetworkFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainerTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void playOnTheSmallestBoard() {
        assertThat(KernelSelector.loadVectorApi()).isTrue();
        assertThat(said(0, "play freestyle 9 classical @lessons 2 20 1")).contains("Round 2 of 2");
    }

    @Test
    void aGenerationRunsAndPassesOverOtherFilesAmongTheLessons() throws IOException {
        Files.writeString(folder.resolve("lessons/README.txt"), "my first run");
        assertThat(said(0, "train freestyle untrained @new.net 1 0.01 1 @lessons"))
                .contains("Epoch 1 of 1");
        assertThat(NetworkFile.read(folder.resolve("new.net")).sides()).hasSize(1);
        assertThat(said(0, "duel freestyle 9 @new.net classical 2 1 1")).contains("Elo");
    }

    @Test
    void aSeedGoesOnOnlyWithTheGamesThatItBegan() {
        assertThat(said(0, "play freestyle 9 classical @lessons 2 20 1")).contains("already holds 2 of the 2 rounds");
        for (String other : List.of("renju 9 classical @lessons 2 20", "freestyle 9 classical @lessons 2 21")) {
            assertThat(said(1, "play " + other + " 1")).contains("Seed 1", "FREESTYLE on 9, classical, 20 nodes");
        }
    }

    @Test
    void aWrongCallNamesTheArgument() {
        assertThat(said(2, "play frestyle 15 classical @l 1 1 1")).startsWith("There is no rule frestyle");
        assertThat(said(2, "play freestyle 40 classical @l 1 1 1")).startsWith("SIZE must be a whole number from 9");
        assertThat(said(2, "duel freestyle 15 classical classical 2 10ms 1")).startsWith("MILLIS must be");
        assertThat(said(2, "duel freestyle 15 classical classical 2 10")).startsWith("SEED is missing");
        assertThat(said(2, "duel freestyle 15 classical classical 2 10 1 1")).startsWith("Too many");
        assertThat(said(2, "train freestyle untrained @n 5 15 1 @lessons")).startsWith("RATE must be");
    }

    @Test
    void aFileThatCannotBeUsedIsNamed() throws IOException {
        Files.writeString(folder.resolve("bad.net"), "no weights");
        assertThat(said(1, "duel freestyle 15 classical @bad.net 2 1 1")).contains("bad.net: it is not a file of");
        assertThat(said(1, "train freestyle untrained @absent/n 1 0.01 1 @lessons"))
                .startsWith("RESULT must be");
        assertThat(said(1, "train freestyle untrained @n 1 0.01 1 @absent")).contains("There is no folder", "absent");

        Files.createFile(folder.resolve("cut.checkpoint"));
        assertThat(said(1, "train freestyle untrained @cut 1 0.01 1 @lessons")).contains("cut.checkpoint is cut short");

        Path position = Files.createDirectory(folder.resolve("torn")).resolve("1-0000001.txt");
        Files.writeString(position, "15 0.5 324 322\n15 0.5\n");
        assertThat(said(1, "train freestyle untrained @n 1 0.01 1 @torn")).contains("Line 2 of " + position);
    }

    /** Runs a command, in which @ marks a name in the test's folder. */
    private static String said(int status, String command) {
        List<String> words = Stream.of(command.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toList();
        var text = new ByteArrayOutputStream();
        var out = new PrintStream(text, true, UTF_8);
        assertThat(Trainer.run(words, out, out)).as(() -> text.toString(UTF_8)).isEqualTo(status);
        return text.toString(UTF_8);
    }
}
