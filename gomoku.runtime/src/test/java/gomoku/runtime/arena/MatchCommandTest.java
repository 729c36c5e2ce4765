package gomoku.runtime.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import gomoku.api.ai.AiProvider;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchCommandTest {
    @TempDir
    Path scratch;

    private Product product;

    @BeforeEach
    void start() {
        product = Product.in(scratch);
    }

    @AfterEach
    void stop() {
        product.close();
    }

    @Test
    void aKilledMatchGoesOnAndEndsWithEachGameOnce() throws IOException {
        Files.writeString(scratch.resolve("openings.txt"), "0,0, 1,0\r\nc3 d4 e5\r\n");
        Files.writeString(scratch.resolve("book.sgf"), "(;GM[4]SZ[9];B[cg];W[df];B[ee];W[ia];B[aa])");
        Run killed = product.start(
                words(
                        "match blocker random --games 60 --size 9 --grace 1m --openings openings.txt --book 2:book.sgf --out m --json"));
        killed.awaitOut("\"game\":3,");
        killed.kill();
        assertThat(Files.readAllLines(scratch.resolve("m/games.jsonl"))).hasSizeBetween(3, 59);

        Run resumed = product.run(words("match --resume m --parallel 2 --json"));

        assertThat(resumed.exitStatus()).as("%s", resumed).isZero();
        JsonObject last = json(resumed.outLines().get(resumed.outLines().size() - 1));
        JsonObject leader = last.getAsJsonArray("standings").get(0).getAsJsonObject();
        assertThat(leader.get("player").getAsString()).isEqualTo("blocker");
        assertThat(Stream.of("wins", "losses", "draws")
                        .mapToInt(field -> leader.get(field).getAsInt())
                        .sum())
                .isEqualTo(60);
        assertThat(Files.readAllLines(scratch.resolve("m/games.jsonl")))
                .map(line -> json(line).get("game").getAsInt())
                .hasSize(60)
                .doesNotHaveDuplicates();
        assertThat(scratch.resolve("m/sgf/00060.sgf"))
                .content()
                .contains("SZ[9]", "PB[random (book.sgf)]", "PW[blocker]");
        assertThat(scratch.resolve("m/sgf/00059.sgf")).content().contains("W[ia]");
    }

    @Test
    void anInterruptedMatchPrintsItsTableAndHowToGoOn() throws IOException {
        Run run = product.start(words("match blocker random --games 1000000 --size 7 --openings none --grace 1m"));
        run.awaitErr("of 1000000 games, about .* left");

        run.terminate();

        run.awaitOut("^[12]\\. blocker ");
        run.awaitErr("gomoku match --resume \".*\" \"blocker\" \"random\"");
        assertThat(run.exitStatus()).isNotZero();
    }

    @Test
    void aFolderCannotStartAProgram() throws IOException {
        Path program = Files.writeString(scratch.resolve("engine"), "#!/bin/sh\necho > \"$0.started\"\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Files.writeString(Files.createDirectory(scratch.resolve("m")).resolve("tournament.json"), """
                {"version": 1, "players": [{"id": %s, "name": "random"}, {"id": "random", "name": "other"}],
                 "gauntlet": false, "games": 2, "rule": "freestyle", "size": 15, "moveTime": "1s", "clock": "none",
                 "grace": "1s", "threads": 1, "seed": 5, "openingSource": "none", "openings": []}""".formatted(
                        new JsonPrimitive("exec:" + program)));

        Run run = product.run(words("match --resume m"));

        assertThat(run.exitStatus()).isEqualTo(1);
        assertThat(run.err()).contains("exec:" + program, "cannot start a program");
        assertThat(scratch.resolve("engine.started")).doesNotExist();
    }

    @Test
    void aMatchNeedsNeitherTheWindowNorTheFileFormats() throws IOException {
        try (Product bare = Product.copiedInto(scratch.resolve("bare"));
                DirectoryStream<Path> jars =
                        Files.newDirectoryStream(bare.folder().resolve("bundles"), "*{swt,records}*")) {
            for (Path jar : jars) {
                Files.delete(jar);
            }

            Run run = bare.run(words("match blocker random --games 2 --size 9 --openings none --grace 1m --out m"));

            assertThat(run.exitStatus()).as("%s", run).isZero();
            assertThat(run.out()).contains("95% interval", ". blocker", ". random");
            assertThat(scratch.resolve("bare/m/sgf")).doesNotExist();
        }
    }

    @Test
    void eachEntryOfAnAiHasItsOwnOptionsAndTheFolderKeepsThem() throws IOException {
        new PluginJar("rower", "1.0.0")
                .component(AiProvider.class, """
                package rower;
                import gomoku.api.ai.*;
                import gomoku.api.board.Point;
                import gomoku.api.options.Option;
                import gomoku.api.text.Text;
                import java.util.List;
                public class Rower implements AiProvider {
                    static final Option<Integer> ROW = Option.number("row", Text.of("Row"), 1, 1, 15);
                    public String id() { return "rower"; }
                    public String name() { return "Rower"; }
                    public List<Option<?>> declaredOptions() { return List.of(ROW); }
                    public AiPlayer create(AiOptions options) {
                        return turn -> new Point(turn.position().moveCount() / 2, options.get(ROW) - 1);
                    }
                }""")
                .writeTo(product.plugins().resolve("rower.jar"));

        Run run = product.run(
                words("match rower rower --player-option 2:row=7 --games 2 --openings none --grace 1m --out m"));
        Files.delete(scratch.resolve("m/games.jsonl"));
        Run resumed = product.run(words("match --resume m"));

        assertThat(run.out()).as("%s", run).contains("rower (row=7)");
        assertThat(resumed.exitStatus()).as("%s", resumed).isZero();
        assertThat(Files.readAllLines(scratch.resolve("m/games.jsonl")))
                .satisfiesExactly(
                        first -> assertThat(first).containsPattern("a1\\W*a7"),
                        second -> assertThat(second).containsPattern("a7\\W*a1"));
    }

    @Test
    void aWrongCallIsNamedAndSavesNothing() throws IOException {
        Run run = product.run(words("match human random"));

        assertThat(run.exitStatus()).isEqualTo(2);
        assertThat(run.err()).contains("Only computer players");
        assertThat(product.home().resolve("tournaments")).doesNotExist();
    }

    @Test
    void fairnessReportsEachCombinationThatExists() throws IOException {
        Run run = product.run(
                words(
                        "fairness --ai blocker --rule freestyle,renju --opening none --opening rif --games 2 --move-time 20ms --grace 1m --json"));

        assertThat(run.exitStatus()).as("%s", run).isZero();
        assertThat(run.err()).contains("Left out freestyle-15-rif");
        assertThat(run.outLines())
                .map(MatchCommandTest::json)
                .allSatisfy(line -> {
                    double points =
                            line.get("wins").getAsInt() + line.get("draws").getAsInt() / 2.0;
                    assertThat(line.get("score").getAsDouble())
                            .isEqualTo(points / 2)
                            .isBetween(
                                    line.get("scoreLow").getAsDouble(),
                                    line.get("scoreHigh").getAsDouble());
                })
                .map(line -> line.get("rule").getAsString() + " " + line.get("opening"))
                .containsExactly("freestyle null", "renju null", "renju \"rif\"");
    }

    private static String[] words(String call) {
        return call.split(" ", -1);
    }

    private static JsonObject json(String line) {
        return JsonParser.parseString(line).getAsJsonObject();
    }
}
