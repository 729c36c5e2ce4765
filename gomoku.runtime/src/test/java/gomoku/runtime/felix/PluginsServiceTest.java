package gomoku.runtime.felix;

import static gomoku.testkit.product.ScriptedAi.FIRST_VACANT;
import static gomoku.testkit.product.ScriptedAi.LAST_VACANT;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiProvider;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.testkit.Await;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.ScriptedAi;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PluginsServiceTest extends InFelix {
    @Test
    void everyShippedJarIsActiveAndSaysWhatItProvides() {
        assertThat(plugins().jars()).allSatisfy(jar -> {
            assertThat(jar.error()).isEmpty();
            assertThat(jar.state()).isEqualTo("active");
        });
        assertThat(plugins().jars())
                .flatMap(Plugins.Jar::provides)
                .contains("freestyle", "renju", "swap2", "patterns", "minimax", "sgf", "play", "exec:");
        assertThat(notices).isEmpty();
    }

    @Test
    void aNewerVersionOfAShippedPluginTakesOverUntilItIsRemoved() throws Exception {
        Path shipped = shippedJar("gomoku.ai.basic.jar");
        Path newer = new PluginJar("gomoku.ai.basic", "99.0.0")
                .component(AiProvider.class, ScriptedAi.source("guest", "", FIRST_VACANT))
                .writeTo(userJar("newer.jar"));

        assertThat(awaitState(shipped, "superseded").error()).contains("newer.jar has the newer version 99.0.0");
        assertThat(opponents()).contains("guest").doesNotContain("patterns");

        assertThat(plugins().remove(awaitState(shipped, "superseded")).refusal())
                .contains("part of the program");
        assertThat(plugins().remove(awaitState(newer, "active")).refusal()).isEmpty();
        assertThat(newer).doesNotExist();

        awaitState(shipped, "active");
        assertThat(opponents()).contains("patterns").doesNotContain("guest");
    }

    @Test
    void aPluginFollowsTheLibraryThatItImports() throws Exception {
        List<String> withdrawn = new CopyOnWriteArrayList<>();
        service(Notices.class).followWithdrawals(withdrawn::add);
        Path guest = ScriptedAi.jar("guest", "1.0.0", FIRST_VACANT)
                .header("Import-Package", "book")
                .writeTo(userJar("guest.jar"));
        assertThat(awaitState(guest, "failed").error().orElseThrow()).contains("needs the package book");

        Path library = new PluginJar("test.library", "1.0.0")
                .header("Export-Package", "book")
                .writeTo(userJar("library.jar"));
        awaitState(guest, "active");
        Await.until(() -> withdrawn.stream().anyMatch(error -> error.contains("needs the package book")));

        new PluginJar("test.library", "1.1.0").header("Export-Package", "book").writeTo(library);
        awaitJar(library, jar -> jar.version().orElse("").equals("1.1.0"));
        assertThat(opponents()).contains("guest");

        Files.delete(library);
        awaitState(guest, "failed");
        assertThat(opponents()).doesNotContain("guest");
    }

    @Test
    void aSingletonBundleCanBeReplaced() throws Exception {
        Path guest = userJar("guest.jar");
        for (String version : new String[] {"1.0.0", "2.0.0"}) {
            ScriptedAi.jar("guest", version, FIRST_VACANT)
                    .header("Bundle-SymbolicName", "test.guest;singleton:=true")
                    .writeTo(guest);

            assertThat(awaitJar(
                                    guest,
                                    jar -> jar.version().orElse("").equals(version)
                                            || jar.error().isPresent())
                            .error())
                    .isEmpty();
        }
    }

    @Test
    void aDisabledPluginStaysOffAfterARestartUntilItIsEnabled() throws Exception {
        Path basic = shippedJar("gomoku.ai.basic.jar");
        AtomicInteger changes = new AtomicInteger();
        plugins().subscribe(changes::incrementAndGet);

        assertThat(plugins()
                        .setEnabled(awaitState(basic, "active"), false)
                        .value()
                        .isEnabled())
                .isFalse();
        assertThat(changes).hasPositiveValue();
        assertThat(opponents()).doesNotContain("patterns");

        restart(Await.PATIENCE);
        assertThat(opponents()).doesNotContain("patterns");

        assertThat(plugins()
                        .setEnabled(awaitState(basic, "disabled"), true)
                        .value()
                        .state())
                .isEqualTo("active");
        assertThat(opponents()).contains("patterns");
    }

    @Test
    void theEngineCannotBeDisabled() {
        Plugins.Jar engine = awaitState(product.folder().resolve("bundles/gomoku.engine.jar"), "active");

        assertThat(plugins().setEnabled(engine, false).refusal()).contains("part of the program");
    }

    @Test
    void installingKeepsAJarOnlyIfItWorks() throws Exception {
        Path download = ScriptedAi.jar("guest", "1.0.0", FIRST_VACANT).writeTo(scratch.resolve("ai.jar"));
        byte[] working = Files.readAllBytes(download);
        assertThat(plugins().install(download).value().provides()).containsExactly("guest");

        ScriptedAi.jar("guest", "2.0.0", LAST_VACANT)
                .header("Import-Package", "book")
                .writeTo(download);
        assertThat(plugins().install(download).refusal()).contains("ai.jar was not installed", "package book");
        assertThat(plugins().install(scratch.resolve("absent.jar")).refusal()).contains("no such file");

        assertThat(product.plugins().toFile().list()).containsExactly("ai.jar");
        assertThat(userJar("ai.jar")).hasBinaryContent(working);
        assertThat(awaitState(userJar("ai.jar"), "active").error()).isEmpty();
    }

    @Test
    void installingNeverOverwritesAnotherBundleOfTheSameFileName() throws Exception {
        for (String id : new String[] {"guest", "other"}) {
            Path download = ScriptedAi.jar(id, "1.0.0", FIRST_VACANT).writeTo(scratch.resolve("ai.jar"));
            assertThat(plugins().install(download).refusal()).isEmpty();
        }

        assertThat(product.plugins().toFile().list()).containsExactlyInAnyOrder("ai.jar", "ai-2.jar");
        assertThat(opponents()).contains("guest", "other");
    }
}
