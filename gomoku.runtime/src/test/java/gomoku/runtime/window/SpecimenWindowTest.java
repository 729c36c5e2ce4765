package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import gomoku.testkit.product.Specimens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The window with release 1.0's home folder, view and menu. */
class SpecimenWindowTest extends WithWindow {
    @Test
    void settingsHoldTheStudyIsOfferedAndAViewAndAMenuWork() throws IOException {
        Specimens.copyHome(product);
        Path plugin = Specimens.drop("window", product.plugins());
        Window window = start();
        assertThat(screen.bounds(screen.awaitWindow("Gomoku")).width).isEqualTo(1100);

        window.press("ctrl+shift+F12");
        window.awaitStones("a1 c3", "b2");
        window.press("ctrl+shift+F11");
        awaitLog("The counter shows 3 stones");
        Files.delete(plugin);
        awaitLog("The counter has closed");

        Await.until("the rescued study", () -> {
            window.clickMessageButtonIfAny();
            return !screen.windows("Study").isEmpty();
        });
        window.press("End");
        window.awaitStones("h8 j10 i7", "i9 g9 k9");
    }
}
