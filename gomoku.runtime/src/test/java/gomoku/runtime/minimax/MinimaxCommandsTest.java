package gomoku.runtime.minimax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands solve, analyse and bench in the packaged product. */
class MinimaxCommandsTest {
    private static final String DOUBLE_THREE = "f8g8h9h10/a1a15o1o15/b";
    private static final String FINISHED = "a1b1a2b2a3b3a4b4a5";

    private Product product;

    @BeforeEach
    void unpack(@TempDir Path scratch) {
        product = Product.in(scratch);
    }

    @AfterEach
    void stop() {
        product.close();
    }

    private static List<JsonObject> objects(Run run) {
        return run.outLines().stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    @Test
    void solveAnswersEachLineOfItsInputAndGoesOnAfterAFailure() throws IOException {
        Run run = product.start("solve", "--kind", "vcf", "--json", "-")
                .type("e8f8g8h8/d8/b", FINISHED, DOUBLE_THREE)
                .finish();
        List<JsonObject> results = objects(run);
        assertEquals("win", results.get(0).get("verdict").getAsString());
        assertEquals("[\"i8\"]", results.get(0).get("line").toString());
        assertTrue(results.get(1).get("error").getAsString().contains("Black wins"));
        assertEquals("none", results.get(2).get("verdict").getAsString());
        assertEquals(1, run.exitStatus());
    }

    @Test
    void solveLooksForThreatsUnlessToldOtherwise() throws IOException {
        Run run = product.run("solve", DOUBLE_THREE);
        assertTrue(run.out().startsWith(DOUBLE_THREE + ": win for Black by VCT: "), run::toString);
        Run wrong = product.run("solve", "--kind", "vcx", "h8");
        assertEquals(2, wrong.exitStatus());
        assertTrue(wrong.err().contains("vcf or vct"), wrong::toString);
    }

    @Test
    void analyseGivesWinsLossesAndSeveralLines() throws IOException {
        List<JsonObject> results = objects(product.run(
                "analyse", "--json", "--depth", "6", "--lines", "3", DOUBLE_THREE, "e8f8g8h8/a1/w", "h8i9"));
        assertEquals(5, results.get(0).get("winIn").getAsInt());
        assertEquals(1, results.get(0).get("winRate").getAsDouble());
        assertEquals(-2, results.get(1).get("winIn").getAsInt());
        JsonObject open = results.get(2);
        assertTrue(open.get("winIn").isJsonNull());
        assertEquals(6, open.get("depth").getAsInt());
        assertEquals(open.get("best"), open.getAsJsonArray("line").get(0));
        assertEquals(3, open.getAsJsonArray("lines").size());
    }

    @Test
    void defencesAreListedApartFromDelaysAndAnalysisKeepsToItsPoints() throws IOException {
        List<JsonObject> results =
                objects(product.run("solve", "--defences", "--json", "g8h8i8b1/a1a2a3/w", "a1/o15/w"));
        assertEquals("[\"f8\",\"j8\"]", results.get(0).get("defences").toString());
        assertEquals(2, results.get(0).getAsJsonArray("delays").size());
        assertTrue(results.get(1).get("threat").isJsonNull());

        results = objects(product.run(
                "analyse",
                "--rule",
                "renju",
                "--json",
                "--depth",
                "2",
                "--only",
                "h8,b2",
                "--exclude",
                "b2",
                "a1/o15/b",
                DOUBLE_THREE));
        assertEquals("h8", results.get(0).get("best").getAsString());
        assertTrue(results.get(1).get("error").getAsString().contains("forbidden"));
    }

    @Test
    void aNewProcessAnalysesWithTheNetworkWhenItIsGivenSeconds() throws IOException {
        product.withOptimisingCompiler();
        JsonObject untimed = objects(product.run("analyse", "--json", "--depth", "2", "h8i9j6"))
                .get(0);
        JsonObject timed = objects(product.run("analyse", "--json", "--depth", "2", "--move-time", "3s", "h8i9j6"))
                .get(0);
        assertEquals(untimed.get("lines"), timed.get("lines"));
    }

    @Test
    void benchCountsTheSameNodesOnVectorsAsOnScalars() throws IOException {
        product.withOptimisingCompiler();
        // Without type profiles, because the compiler may come to a kernel before those are complete.
        JsonObject usual = objects(bench("-XX:TypeProfileWidth=0")).get(0);
        JsonObject scalar = objects(bench("-Dgomoku.minimax.vectors=false")).get(0);
        assertEquals("network", usual.get("evaluation").getAsString());
        assertEquals("vector", usual.get("arithmetic").getAsString());
        assertEquals("scalar", scalar.get("arithmetic").getAsString());
        assertTrue(usual.get("nodes").getAsLong() > 1000);
        assertEquals(usual.get("nodes"), scalar.get("nodes"));
    }

    @Test
    void aDamagedNetworkIsReportedAndTheEngineStillSearches() throws IOException {
        Files.writeString(product.plugins().resolveSibling("freestyle.net"), "not weights");
        Run run = bench("-Dgomoku.minimax.networks=" + product.home());
        assertTrue(run.err().contains("freestyle.net"), run::toString);
        assertEquals("classical", objects(run).get(0).get("evaluation").getAsString());

        Run game = product.with("GOMOKU_JAVA_OPTIONS", "-Dgomoku.minimax.networks=" + product.home())
                .start("play", "--white", "minimax")
                .type("quit")
                .finish();
        assertTrue(game.out().contains("cannot use its network freestyle.net"), game::toString);
    }

    @Test
    void aMatchAndTheBrainSayOnceThatTheNetworkIsMissing() throws IOException {
        String complaint = "cannot use its network freestyle.net";
        product.with("GOMOKU_JAVA_OPTIONS", "-Dgomoku.minimax.networks=" + product.home());
        Run match = product.run("match", "minimax", "minimax:8", "--games", "2", "--max-moves", "8");
        assertEquals(
                1, match.err().lines().filter(line -> line.contains(complaint)).count(), match::toString);

        Run brain = product.start("brain")
                .type("START 15", "BEGIN", "TURN 0,0", "END")
                .finish();
        List<String> said = brain.outLines().stream()
                .filter(line -> line.contains(complaint))
                .toList();
        assertEquals(1, said.size(), brain::toString);
        assertTrue(said.get(0).startsWith("MESSAGE "), brain::toString);
    }

    private Run bench(String options) throws IOException {
        return product.with("GOMOKU_JAVA_OPTIONS", options).run("bench", "--json", "--depth", "6");
    }
}
