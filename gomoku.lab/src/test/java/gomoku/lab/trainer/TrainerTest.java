package gomoku.lab.trainer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NetworkShape;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TrainerTest {
    private static final String PLAY = "play @games --size 9 --network classical --games 200 --nodes 20 --lines 2";
    private static final String QUICK = " --size 9 --limit 50 --threads 2";

    @TempDir
    static Path folder;

    @BeforeAll
    static void playOnTheSmallestBoard() {
        assertThat(said(0, PLAY)).contains("Games: 200 of 200");
    }

    @Test
    void aGenerationRunsAndPassesOverOtherFilesAmongTheGames() throws IOException {
        Files.writeString(folder.resolve("games/README.txt"), "my first run");
        String command =
                "generation @first @games --network classical --games 5 --nodes 20 --epochs 1 --pairs 2" + QUICK;
        String first = said(0, command);
        assertThat(first).contains("Games: 5 of 5", "Epoch 1 of 1", "4 games", "Elo");
        assertThat(NetworkFile.read(folder.resolve("first/new.net")).sides()).hasSize(1);
        assertThat(said(0, command).lines())
                .isEqualTo(
                        first.lines().filter(line -> !line.startsWith("Epoch")).toList());
    }

    @Test
    void aGenerationWithMoreGamesTrainsAnew() {
        String command = "generation @grown --network classical --nodes 10 --lines 1 --epochs 1 --pairs 1" + QUICK;
        assertThat(said(1, command + " --games 100")).contains("at least two files");
        assertThat(said(0, command + " --games 200")).contains("Epoch 1 of 1", "2 games");
        assertThat(said(0, command + " --games 300")).contains("Epoch 1 of 1", "2 games");
    }

    @Test
    void aFolderGoesOnOnlyWithTheGamesThatItBegan() {
        assertThat(said(0, PLAY)).contains("Games: 200 of 200");
        for (String other : List.of(PLAY + " --rule renju", PLAY + " --seed 2", PLAY.replace("20 ", "21 "))) {
            assertThat(said(1, other)).contains("holds other work", "FREESTYLE, classical", "nodes=20");
        }
    }

    @Test
    void aDuelEndsOnceItsTestIsDecided() throws IOException {
        var shape = new NetworkShape(1, 16, 0);
        Files.write(
                folder.resolve("blank.net"),
                new NetworkFile(shape, List.of(new short[new Layout(shape).count])).bytes());
        List<String> lines = said(
                        0, "duel @uneven --network classical --against @blank.net --sprt 0,200 --limit 200 --pairs 500")
                .lines()
                .toList();
        assertThat(lines).hasSizeLessThan(10).last().asString().endsWith("H1");
    }

    @Test
    void theSideWithMoreNodesWinsADuelAtOdds() {
        String duel = "duel @odds --network classical --against classical --sprt 0,200 --limit 1000 --pairs 100";
        assertThat(said(0, duel + " --against-limit 30").strip()).endsWith("H1");
        assertThat(said(1, duel)).contains("holds other work", "1000 nodes against 30 nodes");
    }

    @Test
    void equalPlayersShareEveryPairOfAListedOpeningAndNoneCountsTwice() throws IOException {
        Files.writeString(folder.resolve("list"), "# two openings\ne5e6\n\nc3d4f5\n");
        assertThat(said(0, "duel @even --network classical --against classical --openings @list --pairs 4" + QUICK))
                .contains("only repeat", "4 games: 50.0%", "[0, 0, 2, 0, 0]");
    }

    @Test
    void tuningWritesParametersThatADuelCanUse() throws IOException {
        said(0, "tune @tuned --network classical --hold solver.* --rate 0.9 --pairs 5" + QUICK);
        assertThat(Files.readAllLines(folder.resolve("tuned/search.properties")))
                .contains("solverDepth=211");
        said(
                0,
                "duel @check --network classical --search @tuned/search.properties --against classical --pairs 1"
                        + QUICK);
    }

    @Test
    void aWrongCallNamesTheArgument() {
        assertThat(said(2, "play @l --rule frestyle")).startsWith("There is no rule frestyle");
        assertThat(said(2, "play @l --size 40")).startsWith("--size must be a whole number from 9");
        assertThat(said(2, "duel @l --limit 1s")).contains("--limit", "not 1s");
        assertThat(said(2, "duel @l --against-limit 0")).startsWith("--against-limit is nodes");
        assertThat(said(2, "duel")).contains("FOLDER");
        assertThat(said(2, "duel @l more")).contains("'more'");
        assertThat(said(2, "train @n @games --rate 15")).startsWith("--rate must be");
        assertThat(said(2, "generation @l --untrained --shape 1,20,0")).startsWith("--shape must be");
        assertThat(said(2, "generation @l --shape 2,32,32")).startsWith("--shape needs --untrained");
        assertThat(said(2, "tune @l --hold razorBase,fourCost")).startsWith("--hold must match");
        assertThat(said(2, "generation @l --sprt 5")).contains("is not a sequential test");
        assertThat(folder.resolve("l")).doesNotExist();
    }

    @Test
    void aFileThatCannotBeUsedIsNamed() throws IOException {
        Files.writeString(folder.resolve("bad.net"), "no weights");
        assertThat(said(1, "duel @l --network @bad.net")).contains("bad.net: it is not a file of");
        assertThat(said(1, "duel @l --openings @bad.net")).contains("bad.net, \"no weights\" is not a list");
        assertThat(said(1, "duel @l --network classical --search @bad.net")).contains("bad.net sets no,");
        assertThat(said(1, "train @absent/n @games")).startsWith("RESULT must be");
        assertThat(said(1, "train @n @absent")).contains("There is no folder", "absent");
        assertThat(said(1, "generation @l @.")).contains("holds no games");
        Files.createFile(folder.resolve("cut.checkpoint"));
        assertThat(said(1, "train @cut @games")).contains("cut.checkpoint is cut short");
        byte[] whole = Files.readAllBytes(folder.resolve("games/0000001.games"));
        Path torn = Files.createDirectory(folder.resolve("torn")).resolve("0000001.games");
        Files.write(torn, Arrays.copyOf(whole, whole.length - 1));
        assertThat(said(1, "train @n @games @torn --epochs 1")).contains(torn + " is not a whole file of games");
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
