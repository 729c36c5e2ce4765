package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gomoku.testkit.product.Examples;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The plug-in kit as an outsider meets it: the guide, and the examples dropped into the running package. */
class ExamplesTest extends WithProduct {
    /** Black has captured four pairs, and d9 takes the fifth. */
    private static final String FOUR_PAIRS = "a1 b1 o15 c1 d1 b3 a3 c3 d3 b5 a5 c5 d5 b7 a7 c7 d7 b9 a9 c9";

    private static final String WON = "Black wins: five captured pairs";

    @Test
    void theGuideLeadsFromAnEmptyFolderToAGame() throws IOException {
        String guide = Files.readString(Path.of("..", "docs", "plugins.md"));
        String part = guide.substring(guide.indexOf("## Your first plug-in"), guide.indexOf("## The examples"));
        Matcher block = Pattern.compile("(?:`([\\w.]+)`:\n\n)?```\\w+\n(.*?)```", Pattern.DOTALL)
                .matcher(part);
        StringBuilder commands = new StringBuilder();
        while (block.find()) {
            if (block.group(1) == null) {
                commands.append(block.group(2));
            } else {
                Files.writeString(scratch.resolve(block.group(1)), block.group(2));
            }
        }

        Run run =
                Examples.shell(product, commands.toString()).type("h8", "moves").finish();

        assertThat(run.exitStatus()).as("%s", run).isZero();
        assertThat(run.out())
                .contains("All checks passed.", "White (O): Huddler", "g7")
                .containsPattern("huddler.jar +1.0.0 +active +huddler")
                .doesNotContain("gomoku.engine.jar");
    }

    @Test
    void aBundleIsCalledByItsOwnNameInChinese() throws IOException {
        Run run = product.start("play", "--white", "human", "--language", "zh");
        run.awaitOut("轮到黑方");

        Examples.drop("ninuki", product, product.plugins());

        run.awaitErr("插件.*二拔连珠");
    }

    @Test
    void thePackageHasTheSourcesOfTheApi() throws IOException {
        try (ZipFile sources = new ZipFile(
                product.folder().resolve("sdk/gomoku.api-sources.jar").toFile())) {
            assertThat(sources.getEntry("gomoku/api/ai/AiProvider.java")).isNotNull();
        }
    }

    @Test
    void droppedIntoARunningGameTheyArePlayedTakenBackSavedAndLoaded() throws IOException {
        Run run = product.start(TWO_PEOPLE);
        run.awaitOut("Black to move");
        for (String example : List.of("ninuki", "greedy")) {
            Examples.drop(example, product, product.plugins());
            run.awaitErr("is ready: (?i)" + example);
        }

        // The capture leaves two stones, which must not be mistaken for a game that has only begun.
        run.type("new ninuki", "h8", "g8", "i8", "j8", "undo", "yes").awaitOut("Taken back: j8\\.");
        run.type("j8", "h8", "save again.sgf", "new freestyle", "load again.sgf", "opponent greedy");
        run.type("a1").awaitOut("^7\\. Black");
        run.type("save replied.sgf").awaitOut("Saved replied");
        run.finish();

        JsonObject replied = json(product.run("judge", "replied.sgf", "--json")).get(0);
        assertThat(replied.get("rule").getAsString()).isEqualTo("ninuki");
        assertThat(replied.getAsJsonArray("moves"))
                .hasSize(7)
                .map(JsonElement::getAsString)
                .startsWith("h8", "g8", "i8", "j8", "h8");
    }

    @Test
    void minimaxFindsTheFifthCaptureThroughTheReferee() throws IOException {
        Examples.drop("ninuki", product, product.plugins());
        Files.writeString(scratch.resolve("four.txt"), FOUR_PAIRS);

        Run run = product.start("play", "--rule", "ninuki", "--black", "minimax", "--white", "human", "four.txt");

        run.awaitOut(WON);
        assertThat(run.type("save won.txt").finish().out())
                .contains("the rule (ninuki)")
                .doesNotContain("the result");
    }

    @Test
    void capturesAreTheSameAtBothEndsOfANetworkGame() throws IOException {
        Examples.drop("ninuki", product, product.plugins());
        try (Product other = Product.in(Files.createDirectory(scratch.resolve("guest")))) {
            Examples.drop("ninuki", other, other.plugins());
            Run host = product.start("host", "--bind", "127.0.0.1", "--port", "0", "--rule", "ninuki");
            Run guest = other.start("join", host.awaitOut("gomoku://\\S+").group());

            // White puts a stone where one was captured, and then leaves it to Black to take the fifth pair.
            String[] moves = (FOUR_PAIRS + " o13 b1 d9").split(" ", -1);
            for (int i = 0; i < moves.length; i++) {
                (i % 2 == 0 ? host : guest).type(moves[i]);
            }

            host.awaitOut(WON);
            guest.awaitOut(WON);
        }
    }

    @Test
    void ninukiJudgesFivesCapturesAndThrees() throws IOException {
        Examples.drop("ninuki", product, product.plugins());
        // Black's five on row 8 includes h8, which with h9 can be captured from h10.
        String breakable = "h8h7h9a1i8a3j8a5k8a7l8";
        Map<String, String> results = new LinkedHashMap<>();
        results.put("h8a1i8a3j8a5k8a7l8", "\"black\"");
        results.put("h8a1i8a3j8a5l8a7m8a9k8", "null");
        results.put(breakable, "null");
        results.put(breakable + "h10", "null");
        results.put(breakable + "o1", "\"black\"");
        results.put(breakable + "h10h8", "\"black\"");
        results.put("h8a1i8a3j9a5j10a7", "null");

        Run run = product.start("judge", "--rule", "ninuki", "--json", "-");
        List<JsonObject> judged =
                json(run.type(results.keySet().toArray(String[]::new)).finish());

        assertThat(judged).map(line -> String.valueOf(line.get("result"))).containsExactlyElementsOf(results.values());
        assertThat(judged.get(judged.size() - 1).get("forbidden")).hasToString("[\"j8\"]");
    }
}
