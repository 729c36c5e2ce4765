package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import gomoku.api.ai.AiProvider;
import gomoku.api.rules.RuleSet;
import gomoku.testkit.product.Examples;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.ScriptedAi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** {@code gomoku plugins verify}, on sound plug-ins and on one for each kind of fault. */
class VerifyTest extends WithProduct {
    private static final String RULES = """
            package broken;
            import gomoku.api.*;
            import gomoku.api.board.*;
            import gomoku.api.rules.*;
            public class %s implements RuleSet {
                public String id() { return getClass().getSimpleName().toLowerCase(); }
                public String name() { return id(); }
                public Ruling<Position> play(Position position, Move move) { %s }
            }
            """;

    @Test
    void theExamplesPassEvenBesideTheirInstalledCopiesAndNothingIsInstalled() throws IOException {
        Path installed = Examples.drop("ninuki", product, product.plugins());
        Path greedy = Examples.drop("greedy", product, scratch);
        Path ninuki = Examples.drop("ninuki", product, scratch);

        Run run = product.run("plugins", "verify", greedy.toString(), ninuki.toString(), "--move-time", "1m");

        assertThat(run.exitStatus()).as("%s", run).isZero();
        assertThat(run.out())
                .contains("[pass] greedy, legal moves: Under renju", "[pass] greedy, legal moves: Under ninuki")
                .contains("[pass] ninuki, judging moves", "[pass] example.ninuki, unloading");
        assertThat(product.plugins().toFile().listFiles()).containsExactly(installed.toFile());
    }

    @Test
    void eachFaultFailsItsOwnCheckWithAdvice() throws IOException {
        String sound = "return vacant.stream().filter(p -> !turn.referee().forbidden(turn.state()).containsKey(p))"
                + ".findFirst().orElse(vacant.get(0));";
        Map<PluginJar, String> faults = new LinkedHashMap<>();
        faults.put(ai("stubborn", "", "return turn.position().board().centre();"), "legal: .*e5 is already occupied");
        faults.put(
                ai(
                        "foul",
                        "",
                        "return turn.referee().forbidden(turn.state()).keySet().stream().findAny().orElse(vacant.get(0));"),
                "legal: .*which is forbidden.*position: \\w+.*turn.rules\\(\\).forbidden");
        faults.put(
                ai("deaf", "", "if (turn.budget().limit().toMinutes() > 1) Thread.sleep(600_000);" + sound),
                "stop: .*isStopped");
        faults.put(
                ai(
                        "busy",
                        "new java.util.Timer(\"forgotten\").schedule(new java.util.TimerTask() { public void run() {} }, 600_000);",
                        sound),
                "unload: .*forgotten");
        faults.put(
                ai("clinging", "Runtime.getRuntime().addShutdownHook(new Thread(this::id));", sound),
                "unload: .*stay in memory");
        faults.put(ai("random", "", sound), "id: .*taken by gomoku.ai.basic");
        faults.put(new PluginJar("idle", "1.0.0"), "load: .*Service-Component");
        faults.put(ai("needy", "", sound).header("Import-Package", "absent"), "load: .*needs the package absent");
        faults.put(
                ai("forgetful", "", sound).header("DynamicImport-Package", "gomoku.api.ai,gomoku.api.rules"),
                "load: .*gomoku.api.board.*that class's package");
        faults.put(
                rules(
                        "Endless",
                        "return move.isPass() ? Ruling.refused(\"No.\") : Ruling.accepted(position.after(move));"),
                "rules: .*endedBy");
        faults.put(
                rules(
                        "Careless",
                        "return Ruling.accepted(position.after(Move.at(move.colour(), move.point().get())));"),
                "rules: .*NoSuchElement.*pass");

        List<JsonObject> reports =
                verify(faults.keySet(), "--rule", "renju", "--size", "9", "--opening", "none", "--move-time", "1m");

        assertThat(reports)
                .zipSatisfy(
                        List.copyOf(faults.values()),
                        (report, fault) -> assertThat(failures(report))
                                .singleElement()
                                .asString()
                                .matches(fault + ".*"));
    }

    @Test
    void anAiThatWaitsToBeStoppedFailsTheTimeLimit() throws IOException {
        PluginJar slow = ai("slow", "", ScriptedAi.UNTIL_STOPPED);

        JsonObject report = verify(
                        List.of(slow), "--rule", "caro", "--size", "5", "--opening", "none", "--move-time", "1ms")
                .get(0);

        assertThat(failures(report)).singleElement().asString().matches("time: Given 1 ms.*budget.*");
    }

    private List<JsonObject> verify(Collection<PluginJar> jars, String... options) throws IOException {
        List<String> call = new ArrayList<>(List.of("plugins", "verify", "--json"));
        for (PluginJar jar : jars) {
            call.add(jar.writeTo(scratch.resolve(call.size() + ".jar")).toString());
        }
        call.addAll(List.of(options));
        Run run = product.run(call.toArray(String[]::new));
        assertThat(run.exitStatus()).as("%s", run).isEqualTo(1);
        return json(run);
    }

    private static List<String> failures(JsonObject report) {
        return report.getAsJsonArray("checks").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(check -> check.get("verdict").getAsString().equals("failed"))
                .map(check -> check.get("check").getAsString() + ": " + check.get("detail") + check.get("fix"))
                .map(line -> line.replace("\"", ""))
                .toList();
    }

    private static PluginJar ai(String id, String construction, String statements) {
        return new PluginJar("test." + id, "1.0.0")
                .component(AiProvider.class, ScriptedAi.source(id, construction, statements));
    }

    private static PluginJar rules(String name, String statements) {
        return new PluginJar("test." + name, "1.0.0").component(RuleSet.class, RULES.formatted(name, statements));
    }
}
