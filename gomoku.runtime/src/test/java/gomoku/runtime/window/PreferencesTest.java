package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import gomoku.testkit.product.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PreferencesTest extends WithWindow {
    /** Logs its option's value, and when the class loader of the version before it has gone. Its page has the title of one of ours. */
    private static final String HEAT = """
            package heat;
            import gomoku.api.Subscription;
            import gomoku.api.options.*;
            import gomoku.api.text.Text;
            import java.lang.ref.WeakReference;
            import java.util.List;
            import org.osgi.framework.*;
            public class Heat implements BundleActivator, OptionProvider {
                static final Option<Integer> REACH = Option.number("heat.reach", Text.of("Reach"), 2, 1, 9);
                Subscription watch;
                public String title() { return "Sound"; }
                public List<Option<?>> options() { return List.of(REACH); }
                public void start(BundleContext context) {
                    String name = "Heat " + context.getBundle().getVersion().getMajor();
                    context.registerService(OptionProvider.class, this, null);
                    watch = context.getService(context.getServiceReference(Options.class))
                            .watch(REACH, reach -> System.err.println(name + " reaches " + reach));
                    Object own = new WeakReference<>(getClass().getClassLoader());
                    if (System.getProperties().put("heat.loader", own) instanceof WeakReference<?> earlier) {
                        new Thread(() -> {
                            while (!earlier.refersTo(null)) {
                                System.gc();
                                java.util.concurrent.locks.LockSupport.parkNanos(200_000_000);
                            }
                            System.err.println("The earlier Heat is unloaded");
                        }).start();
                    }
                }
                public void stop(BundleContext context) { watch.close(); }
            }
            """;

    @Test
    void aBundlesPageAndAnAisOptionsAreSetFromTheKeyboard() throws IOException {
        install("1.0.0");
        Window window = start("--option", "heat.reach=5", "--option", "sound.volume=9", "--white", "minimax");
        awaitLog("Heat 1 reaches 5");

        window.press("ctrl+comma");
        window.awaitDialog("Preferences");
        window.press("End", "Tab", "Up");
        awaitLog("Heat 1 reaches 6");
        install("2.0.0");
        awaitLog("The earlier Heat is unloaded");
        Await.until("the new version's page", () -> {
            window.press("alt+d");
            return product.log().contains("Heat 2 reaches 2");
        });
        window.answer("Preferences", "Escape");

        window.choose("alt+o", "o");
        window.answer("Options of Champion", "Up", "Return");
        quit(window);

        Path settings = product.home().resolve("settings.json");
        assertThat(settings)
                .content()
                .contains("\"window.game.second.options.minimax\": \"threads=2\"")
                .doesNotContain("heat.reach", "sound.volume");
    }

    private void install(String version) throws IOException {
        new PluginJar("heat", version).activator(HEAT).writeTo(product.plugins().resolve("heat.jar"));
    }
}
