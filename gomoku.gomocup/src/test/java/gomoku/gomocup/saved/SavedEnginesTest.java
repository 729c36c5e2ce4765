package gomoku.gomocup.saved;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.api.Subscription;
import gomoku.api.ai.AiProvider;
import gomoku.api.app.Catalog;
import gomoku.engine.Standalone;
import gomoku.gomocup.Program;
import gomoku.gomocup.process.EngineLauncher;
import gomoku.gomocup.process.EngineSpec;
import gomoku.testkit.Await;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedEnginesTest {
    @TempDir
    Path home;

    private Standalone program;
    private SavedEngines engines;

    @BeforeEach
    void start() {
        program = Program.in(home);
        Function<AiProvider, Subscription> registry = provider -> {
            program.add(provider);
            return () -> program.remove(provider);
        };
        engines = new SavedEngines(
                registry, program.settings(), new EngineLauncher(program.settings()), program.notices());
    }

    @AfterEach
    void stop() {
        engines.close();
        program.close();
    }

    @Test
    void anEngineIsAnOpponentFromOneRunToTheNextUntilItIsRemoved() {
        EngineSpec spec =
                new EngineSpec("弈心 \"2\"", home.resolve("a b\\c"), List.of("--x=\"1 2\"", ""), List.of("max_depth 3"));
        String id = engines.add(spec).id();
        restart();
        assertEquals(List.of(new SavedEngines.Saved("engine:弈心-2", spec)), engines.all());
        assertEquals(List.of("Patterns", spec.name()), opponents());
        assertTrue(engines.remove(id).isAccepted());
        assertEquals(List.of("Patterns"), opponents());
        restart();
        assertEquals(List.of(), engines.all());
    }

    @Test
    void whatAnotherInstanceAddsOrRemovesIsSeenWithoutARestart() {
        engines.add(spec("Own"));
        try (Standalone other = Program.in(home);
                SavedEngines theirs = new SavedEngines(
                        provider -> () -> {},
                        other.settings(),
                        new EngineLauncher(other.settings()),
                        other.notices())) {
            String id = theirs.add(spec("Rapfi")).id();
            Await.until("the engine is listed", () -> opponents().equals(List.of("Own", "Patterns", "Rapfi")));
            theirs.remove(id);
            Await.until("the engine is gone", () -> opponents().equals(List.of("Own", "Patterns")));
        }
    }

    @Test
    void anEngineIsNeverChosenForTheUser() {
        engines.add(spec("Rapfi"));
        assertEquals(
                "patterns",
                program.catalog()
                        .strongestOpponent("freestyle", 15)
                        .orElseThrow()
                        .id());
        assertEquals(
                "patterns",
                program.catalog()
                        .friendlyOpponent("freestyle", 15)
                        .orElseThrow()
                        .id());
    }

    @Test
    void namesAreKeptApartAndAnIdSurvivesRenaming() {
        engines.add(spec("Rapfi"));
        assertEquals("engine:rapfi-2", engines.add(spec("Rapfi")).id());
        assertEquals(
                "Another engine is already called RAPFI.",
                engines.change("engine:rapfi-2", spec("RAPFI")).refusal());
        assertEquals(
                "engine:rapfi-2",
                engines.change("engine:rapfi-2", spec("Slow")).value().id());
        assertEquals(List.of("Patterns", "Rapfi", "Slow"), opponents());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[1]",
                "{\"version\":1}",
                "{\"version\":1,\"name\":null,\"program\":[]}",
                "{\"version\":2}"
            })
    void anUnreadableEntryIsNamedAndKept(String text) {
        program.settings().put("gomocup.engine.odd", text);
        restart();
        List<String> notices = new ArrayList<>();
        program.notices().subscribe(notice -> notices.add(notice.text())).close();
        assertTrue(notices.toString().contains("gomocup.engine.odd is left out"), notices.toString());
        assertEquals("engine:odd-2", engines.add(spec("Odd")).id());
        assertEquals(Optional.of(text), program.settings().get("gomocup.engine.odd"));
    }

    private void restart() {
        stop();
        start();
    }

    private EngineSpec spec(String name) {
        return new EngineSpec(name, home.resolve("engine"), List.of(), List.of());
    }

    private List<String> opponents() {
        return program.catalog().opponents("freestyle", 15).stream()
                .map(Catalog.Entry::name)
                .sorted()
                .toList();
    }
}
