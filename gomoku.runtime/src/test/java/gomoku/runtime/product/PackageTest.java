package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import gomoku.testkit.SharedData;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.ScriptedAi;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageTest extends WithProduct {
    @Test
    void pluginsListsEveryJarWithItsStateAndCause() throws Exception {
        ScriptedAi.jar("guest", "1.2.3", ScriptedAi.FIRST_VACANT)
                .writeTo(product.plugins().resolve("guest.jar"));
        Files.writeString(product.plugins().resolve("garbage.jar"), "not a jar");

        Run run = product.run("plugins", "--json");

        assertThat(json(run))
                .allMatch(jar ->
                        jar.keySet().containsAll(List.of("file", "bundle", "version", "state", "provides", "error")));
        assertThat(run.outLines())
                .filteredOn(line -> line.contains("guest.jar"))
                .singleElement()
                .asString()
                .contains(
                        "\"bundle\":\"test.guest\"",
                        "\"version\":\"1.2.3\"",
                        "\"state\":\"active\"",
                        "\"provides\":[\"guest\"]",
                        "\"error\":null");
        assertThat(run.outLines())
                .filteredOn(line -> !line.contains("\"error\":null"))
                .singleElement()
                .asString()
                .contains("garbage.jar", "\"state\":\"failed\"", "not a jar");
    }

    @Test
    void runsFromAFolderWithSpacesMarksAndChineseCharacters() throws Exception {
        assumeTrue(File.separatorChar == '/', "The test needs a Unix shell");
        // Under an ASCII locale this JVM could not name the folder, so the shell makes it.

        Path script = Files.writeString(scratch.resolve("move.sh"), """
                cp -R "$1" '五子棋 100% #1!' && mkdir '别的 地方' && cd '别的 地方' || exit 9
                GOMOKU_HOME='我的 家' exec '../五子棋 100% #1!/gomoku' play --black patterns --white random --size 9
                """);

        Run run = product.launch(
                        Path.of("sh"), script.toString(), product.folder().toString())
                .finish();

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains(" wins: ");
    }

    @Test
    void theLogTellsWhatRanAndWhatWentWrongButNoSecret() throws Exception {
        Files.writeString(product.plugins().resolve("garbage.jar"), "not a jar");

        product.run("join", "127.0.0.1:0", "--code", "barley");

        assertThat(product.log())
                .contains("Java " + Runtime.version(), "garbage.jar", "Running join with the options [code]")
                .contains("Ended with status")
                .doesNotContain("barley");
    }

    @Test
    void aFailureToStartIsToldAndLogged() throws Exception {
        product = Product.copiedInto(scratch);
        Files.delete(product.folder().resolve("bundles/gomoku.engine.jar"));

        Run run = product.run("plugins");

        assertThat(run.exitStatus()).isEqualTo(1);
        assertThat(run.err()).contains("gomoku.engine.jar is missing").hasLineCount(1);
        assertThat(product.log()).contains("gomoku.engine.jar is missing");
    }

    @Test
    void anOldJavaIsNamedAsTheCause() throws Exception {
        assumeTrue(File.separatorChar == '/', "The test needs a Unix shell");
        Path java = Files.createDirectories(scratch.resolve("old/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"1.8.0_402-b06\"' >&2\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));

        Run run = product.with("JAVA_HOME", scratch.resolve("old").toString()).run("--version");

        assertThat(run.exitStatus()).isEqualTo(1);
        assertThat(run.err()).contains("1.8.0_402", "Java 17 or later");
    }

    @Test
    void judgeAgreesWithEveryCollectedRenjuPoint() throws Exception {
        List<String[]> rows = Files.readAllLines(SharedData.folder("forbidden").resolve("renju_forbidden.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
        String[] setUps = rows.stream()
                .map(row -> (row[0] + "/" + row[1] + "/b").replaceAll("[ -]", ""))
                .toArray(String[]::new);

        List<JsonObject> verdicts = json(product.start("judge", "--rule", "renju", "--json", "-")
                .type(setUps)
                .finish());

        assertThat(verdicts).isNotEmpty().hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(verdicts.get(i).getAsJsonArray("forbidden").contains(new JsonPrimitive(rows.get(i)[2])))
                    .as(setUps[i])
                    .isEqualTo(!rows.get(i)[3].equals("not_forbidden"));
        }
    }

    @Test
    void withOnlyTheTerminalAndOneRuleBundleTwoPeopleStillPlay() throws Exception {
        product = Product.copiedInto(scratch);
        String kept = "gomoku\\.(api|support|engine|runtime|ui\\.console|rules\\.gomoku)\\.jar";
        try (Stream<Path> files = Files.walk(product.folder())) {
            for (Path jar : files.filter(
                            file -> file.getFileName().toString().matches("(?!" + kept + ")gomoku\\..*\\.jar"))
                    .toList()) {
                Files.delete(jar);
            }
        }

        Run run =
                product.start().type("h8", "hint", "save a.sgf", "sound", "h9").finish();

        assertThat(run.exitStatus()).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "No AI",
                        "gomoku.records is not installed",
                        "gomoku.sound is not installed",
                        "2. White plays h9");
        assertThat(product.run("plugins", "verify", "a.jar").err()).contains("gomoku.verify is not installed");
    }
}
