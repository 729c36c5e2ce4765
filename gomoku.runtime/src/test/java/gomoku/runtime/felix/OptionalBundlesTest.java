package gomoku.runtime.felix;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.app.Catalog;
import gomoku.api.app.Plugins;
import gomoku.api.game.Game;
import gomoku.testkit.Await;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OptionalBundlesTest extends InFelix {
    private static final Set<String> ESSENTIAL =
            Set.of("gomoku.api", "gomoku.support", "gomoku.engine", "gomoku.runtime");

    @Test
    void withoutAnyOneOptionalBundleTheRestWorks() throws Exception {
        List<Path> optional = plugins().jars().stream()
                .filter(jar -> jar.bundle()
                        .filter(name -> name.startsWith("gomoku.") && !ESSENTIAL.contains(name))
                        .isPresent())
                .map(Plugins.Jar::file)
                .toList();
        assertThat(optional).hasSizeGreaterThan(10);

        for (Path jar : optional) {
            stop();
            Path aside = Files.move(jar, scratch.resolve("aside.jar"));
            start(Await.PATIENCE);

            // A front end's part of the missing feature may wait for it, but nothing else may go.
            assertThat(plugins().jars())
                    .as("without %s", jar)
                    .noneMatch(other -> other.state().equals("failed"));
            assertThat(plugins().jars())
                    .flatMap(Plugins.Jar::provides)
                    .as("without %s", jar)
                    .containsAll(basicsBesides(jar));
            Catalog catalog = service(Catalog.class);
            String rule = catalog.ruleSets().get(0).id();
            try (Game game = gameAgainst(catalog.opponents(rule, 15).get(0).id(), rule)) {
                play(game, "h8");
                await(game, now -> now.state().actionCount() == 2);
            }
            Files.move(aside, jar);
        }
    }

    private static List<String> basicsBesides(Path removed) {
        return Map.of(
                        "gomoku.ui.console.jar",
                        "play",
                        "gomoku.ui.swt.jar",
                        "window",
                        "gomoku.records.jar",
                        "convert",
                        "gomoku.arena.jar",
                        "match",
                        "gomoku.gomocup.jar",
                        "brain")
                .entrySet()
                .stream()
                .filter(command -> !removed.endsWith(command.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }
}
