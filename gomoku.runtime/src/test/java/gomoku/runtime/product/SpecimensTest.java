package gomoku.runtime.product;

import static gomoku.testkit.product.Specimens.V1_0;
import static gomoku.testkit.product.Specimens.V1_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Plug-ins that were compiled against a release still run, and what it stored still opens whole. */
class SpecimensTest extends WithProduct {
    private static final List<String> SCRIPTS = List.of("chinese", "traditional", "russian", "estonian", "mixed");

    @Test
    void pluginsPassVerification() throws IOException {
        List<String> call = new ArrayList<>(List.of("plugins", "verify", "--json", "--size", "7", "--move-time", "1m"));
        for (String plugin : List.of("ai", "rules", "opening", "format", "command", "window", "boards")) {
            call.add(V1_0.drop(plugin, scratch).toString());
        }

        Run run = product.run(call.toArray(String[]::new));

        assertThat(run.exitStatus()).as("%s", run).isZero();
        assertThat(json(run)).hasSize(7);
    }

    @Test
    void anAiPlaysUnderARuleSetAnOpeningAndABoardServiceAndAFormatSavesTheGame() throws IOException {
        for (String plugin : List.of("ai", "rules", "opening", "format", "boards")) {
            V1_0.drop(plugin, product.plugins());
        }
        Files.writeString(scratch.resolve("in.column"), "COLUMN\nTõnu\nh8\ni9\n");

        Run run = product.start("play", "--black", "climber", "--rule", "four", "--opening", "corner")
                .type("stay", "h8", "h9", "h10", "h11", "no")
                .finish();
        Run files = product.start(TWO_PEOPLE)
                .type("load in.column", "j10", "save out.column", "new 13")
                .finish();

        assertThat(run.out()).containsSubsequence("plays b2", "Climber", "a1", "a2", "a3", "White wins: four in a row");
        assertThat(Files.readString(scratch.resolve("out.column"))).isEqualTo("COLUMN\nTõnu\nh8\ni9\nj10\n");
        assertThat(files.out()).contains("Thirteen is unlucky.");
    }

    @Test
    void aCommandKeepsItsOwnOptions() throws IOException {
        V1_0.drop("command", product.plugins());

        Run run = product.run("stones", "h8i9", "--option", "40", "--console");

        assertThat(run.outLines()).as("%s", run).containsExactly("42 stones");
    }

    @Test
    void recordsKeepTheirNamesCommentsAndMarksInEveryScript() throws IOException {
        Run run = product.start(TWO_PEOPLE);
        for (String script : SCRIPTS) {
            for (String extension : List.of("sgf", "psq", "lib")) {
                String name = script + "." + extension;
                Files.copy(V1_0.record(name), scratch.resolve(name));
                run.type("load " + name, "save " + name + ".sgf");
            }
        }
        run.finish();

        for (String script : SCRIPTS) {
            Path whole = V1_0.record(script + ".sgf");
            assertSame("PB|PW|RU|RE|B|W|C|LB|TR", scratch.resolve(script + ".sgf.sgf"), whole);
            assertSame("PB|PW|RU", scratch.resolve(script + ".psq.sgf"), whole);
            assertSame("B|W|C|LB|TR", scratch.resolve(script + ".lib.sgf"), whole);
        }
    }

    @Test
    void theHomeKeepsItsGamesSettingsAndEngine() throws IOException {
        V1_0.copyHome(product);

        Run run = product.start("play", "--resume")
                .type("moves", "save resumed.sgf", "sound", "opponent", "games", "new freestyle 15 none")
                .type("opponent engine:小引擎-öö", "h8", "moves")
                .finish();

        assertThat(Files.readString(scratch.resolve("resumed.sgf")).replace("\n", ""))
                .contains("RU[renju]", "GKO[swap]", "GKT[10m+5s]", "GKD[swap", "(;B[gh]", "(;B[gg]")
                .contains("GKC[609.808][609.961]");
        assertThat(run.out())
                .containsSubsequence("volume 35", "李明 v 王晓东", "played by 小引擎 Öö", "plays a15")
                .contains("Black wins", "White wins")
                .doesNotContain("minimax");
    }

    @Test
    void anInterruptedTournamentGoesOnWithTheSameOpenings() throws IOException {
        V1_0.copyHome(product);
        Path folder = product.home().resolve("tournaments/club");
        List<String> before = Files.readAllLines(folder.resolve("games.jsonl"));

        List<JsonObject> lines = json(product.run("match", "--resume", folder.toString(), "--json"));

        assertThat(lines.get(lines.size() - 1).get("games").getAsInt()).isEqualTo(12);
        List<String> after = Files.readAllLines(folder.resolve("games.jsonl"));
        assertThat(after).hasSize(12).startsWith(before.toArray(String[]::new));
        // The sixth game completes the fifth's pair.
        assertThat(opening(after.get(5))).isNotEmpty().isEqualTo(opening(after.get(4)));
    }

    @Test
    void aRuleSetWithFoulsAnUndoTimerAndAnOptionWork() throws IOException {
        V1_1.drop("club", product.plugins());

        Run judged = product.run("judge", "--rule", "no-double-fours", "a1h8c1i8e1j8g1k9a3k10c3k11e3k8");
        Run game = product.start("play", "--black", "human", "--white", "random")
                .type("h8", "undo")
                .finish();

        assertThat(judged.out()).as("%s", judged).contains("Black wins", "double four");
        assertThat(game.out() + game.err()).contains("A stone that is played stays.");
        assertThat(product.run("options").out()).contains("club.pupils");
    }

    @Test
    void theLibraryKeepsItsGamesAndTheirIndexes() throws IOException {
        V1_1.copyHome(product);

        Run found = product.run("library", "find", "--collection", "俱乐部", "--player", "tonu", "--json");
        Run explored = product.run("library", "explore", "h8h7", "--rule", "renju", "--json");
        product.run("library", "export", "out.sgf", "--opening", "D4");

        assertThat(json(found)).map(game -> game.get("black").getAsString()).containsExactly("李明");
        assertThat(json(explored).get(0).get("black").getAsInt()).isEqualTo(1);
        assertThat(Files.readString(scratch.resolve("out.sgf"))).contains("DT[2026-05-04]", "C[稳健]");
    }

    @Test
    void theHomeKeepsItsProgressItsProofsAndASeatsOptions() throws IOException {
        V1_1.copyHome(product);

        Run progress = product.run("progress", "--json");
        Run proof = product.run("results", "--json", "f8g8h9h10/a1a15o1o15/b");
        Run resumed = product.start("play", "--resume").type("moves", "option").finish();

        assertThat(progress.out())
                .contains("\"minimax:2\",\"won\":0,\"lost\":1,\"drawn\":0,\"helped\":1")
                .contains("\"minimax:3\",\"won\":0,\"lost\":1,\"drawn\":0,\"helped\":0");
        assertThat(json(proof).get(0).get("winIn").getAsInt()).isEqualTo(5);
        assertThat(resumed.out()).containsSubsequence("h9", "i9", "g7", "i8", "hash=32");
    }

    private static List<?> opening(String line) {
        JsonObject game = JsonParser.parseString(line).getAsJsonObject();
        return game.getAsJsonArray("moves")
                .asList()
                .subList(0, game.get("prepared").getAsInt());
    }

    private static void assertSame(String properties, Path saved, Path original) throws IOException {
        assertThat(values(properties, saved)).as("%s", saved).isNotEmpty().isEqualTo(values(properties, original));
    }

    private static List<String> values(String properties, Path sgf) throws IOException {
        return Pattern.compile("\\b(" + properties + ")\\[[^]]*]")
                .matcher(Files.readString(sgf))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
