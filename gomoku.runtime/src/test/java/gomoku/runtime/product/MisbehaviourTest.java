package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiProvider;
import gomoku.api.format.RecordFormat;
import gomoku.api.rules.RuleSet;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.ScriptedAi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Plug-ins that hang or take all the memory, and a machine that stalls, in the packaged product. */
class MisbehaviourTest extends WithProduct {
    /** Gives the guards that are made next a short time, and leaves the start of bundles its long one. */
    private static final String IMPATIENT = "System.setProperty(\"gomoku.plugins.patience\", \"1500\");";

    private static final String HANG =
            "while (true) java.util.concurrent.locks.LockSupport.parkNanos(Thread.interrupted() ? 1 : 1L << 40);";

    /** Its package is named like those of the shipped rule sets, which earns it no trust. */
    private static final String RULES = """
            package gomoku.rules.stuck;
            import gomoku.api.*;
            import gomoku.api.board.*;
            import gomoku.api.rules.*;
            public class Rules implements RuleSet {
                public Rules() { %s }
                public String id() { return "stuck"; }
                public String name() { return "Stuck"; }
                public Ruling<Position> play(Position position, Move move) {
                    if (!move.isPass() && (position.moveCount() >= 2 || position.board().size() == 7)) { %s }
                    return Ruling.accepted(position.after(move));
                }
            }
            """.formatted(IMPATIENT, HANG);

    private static final String FORMAT = """
            package stuck;
            import gomoku.api.format.*;
            public class Format implements RecordFormat {
                public Format() { %s }
                public FileType type() { return FileType.of("Stuck", java.util.List.of("stuck"), FileType.Ability.READ); }
                public Match recognise(Reading file) { %s }
            }
            """.formatted(IMPATIENT, HANG);

    @Test
    void whatHangsIsNamedByEachCommandAndNobodyElseIsBlamed() throws IOException {
        Path jar = new PluginJar("test.stuck", "1.0.0")
                .component(RuleSet.class, RULES)
                .component(RecordFormat.class, FORMAT)
                .writeTo(scratch.resolve("stuck.jar"));
        Run verify = product.run("plugins", "verify", jar.toString());
        assertThat(verify.out())
                .as("%s", verify)
                .containsPattern("stuck, judging moves.*did not answer")
                .contains("1 check failed");

        Files.copy(jar, product.plugins().resolve("stuck.jar"));
        Run match = product.run(
                "match",
                "patterns",
                "random",
                "--rule",
                "stuck",
                "--size",
                "7",
                "--openings",
                "none",
                "--clock",
                "1s",
                "--json");
        assertThat(match.exitStatus()).as("%s", match).isOne();
        assertThat(match.err()).contains("Stopped after 0").containsOnlyOnce("The rule set Stuck did not answer");

        // The format hangs as the file is recognised, and the rule set in the search.
        Files.writeString(scratch.resolve("game.stuck"), "h8");
        Run analyse = product.run("analyse", "game.stuck", "--rule", "stuck", "--depth", "3");
        assertThat(analyse.exitStatus()).as("%s", analyse).isOne();
        assertThat(analyse.err())
                .contains("The format stuck.Format did not answer", "game.stuck: The rule set Stuck did not answer");
    }

    @Test
    void anAiThatKeepsAllTheMemoryIsNamedAndTheGameCanBeSaved() throws IOException {
        String hoard =
                "var kept = new java.util.LinkedList<long[]>(); System.getProperties().put(\"hoard\", kept); while (true) kept.add(new long[1000]);";
        new PluginJar("test.hoarder", "1.0.0")
                .component(AiProvider.class, ScriptedAi.source("hoarder", "", hoard))
                .writeTo(product.plugins().resolve("hoarder.jar"));

        Run run = product.withJavaOption("-Xmx96m").start("play", "--black", "human", "--white", "hoarder");
        run.type("h8").awaitOut("Scripted hoarder used up the memory");
        run.type("save game.sgf").finish();
        assertThat(scratch.resolve("game.sgf")).as("%s", run).content().contains("B[hh]");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aStallCostsNobodyAGame() throws IOException {
        String stall = "if (!new java.io.File(\"stalled\").createNewFile()) return vacant.get(0);"
                + " long pid = ProcessHandle.current().pid();"
                + " new ProcessBuilder(\"sh\", \"-c\", \"kill -STOP $0; sleep 4; kill -CONT $0\", \"\" + pid).start().waitFor();"
                + " return vacant.get(0);";
        ScriptedAi.jar("staller", "1.0.0", stall).writeTo(product.plugins().resolve("staller.jar"));

        Run match = product.run(
                "match",
                "staller",
                "random",
                "--openings",
                "none",
                "--games",
                "2",
                "--size",
                "7",
                "--clock",
                "3s",
                "--json");
        assertThat(match.exitStatus()).as("%s", match).isZero();
        assertThat(scratch.resolve("stalled")).exists();
        assertThat(match.out()).doesNotContain("ran out of time");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aMatchEndsWhenItsReaderLeaves() throws IOException {
        String pipeline = "\"$0\" match random random --games 1000000 --size 7 --openings none --json | head -n 1";
        Run run = product.launch(
                        Path.of("/bin/sh"),
                        "-c",
                        pipeline,
                        product.launcher("gomoku").toString())
                .finish();
        assertThat(run.outLines()).hasSize(1);
        assertThat(run.err()).contains("Stopped after");
    }

    @Test
    void jarsThatAreGivenTogetherResolveTogether() throws IOException {
        ScriptedAi.jar("guest", "1.0.0", ScriptedAi.FIRST_VACANT)
                .header("Import-Package", "book")
                .writeTo(scratch.resolve("a.jar"));
        new PluginJar("test.library", "1.0.0").header("Export-Package", "book").writeTo(scratch.resolve("lib.jar"));

        Run verify = product.run(
                "plugins",
                "verify",
                "a.jar",
                "lib.jar",
                "--rule",
                "freestyle",
                "--opening",
                "none",
                "--size",
                "7",
                "--move-time",
                "1m");
        assertThat(verify.exitStatus()).as("%s", verify).isZero();
        Run install = product.run("plugins", "--install", "a.jar", "--install", "lib.jar");
        assertThat(install.exitStatus()).as("%s", install).isZero();
        assertThat(product.plugins().toFile().list()).containsExactlyInAnyOrder("a.jar", "lib.jar");
    }
}
