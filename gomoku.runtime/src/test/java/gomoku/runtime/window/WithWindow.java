package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.Screen;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test the packaged product with a new home, on a screen of its own. */
abstract class WithWindow {
    @TempDir
    Path scratch;

    Screen screen;
    Product product;
    Run run;

    @RegisterExtension
    final AfterTestExecutionCallback pictureOfAFailure = test -> {
        if (test.getExecutionException().isPresent()) {
            screen.screenshot(Path.of("target", test.getRequiredTestMethod().getName() + ".png"));
        }
    };

    @BeforeEach
    void openScreen() throws IOException {
        screen = new Screen(scratch);
        product = Product.in(scratch)
                .on(screen)
                .with("GTK_THEME", "Adwaita")
                .with("GDK_SCALE", "1")
                .with("GSETTINGS_BACKEND", "memory")
                .with("XDG_DATA_HOME", scratch.resolve("data").toString())
                .with("XDG_CONFIG_HOME", scratch.resolve("config").toString());
    }

    @AfterEach
    void closeScreen() throws IOException {
        if (screen == null) {
            return;
        }
        String log = product.log();
        try {
            product.close();
        } finally {
            screen.close();
        }
        assertThat(log).doesNotContain("at gomoku.ui.swt");
    }

    Window start(String... arguments) throws IOException {
        run = product.start(arguments);
        return new Window(screen);
    }

    void quit(Window window) throws IOException {
        window.press("ctrl+q");
        assertThat(run.exitStatus()).isZero();
        awaitEmptyScreen();
    }

    void awaitEmptyScreen() {
        Await.until("the window to go", () -> screen.windows("Gomoku").isEmpty());
    }

    void awaitLog(String text) {
        Await.until(text + " in the log", product::log, log -> log.contains(text));
    }
}
