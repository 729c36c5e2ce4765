package gomoku.runtime.window;

import static gomoku.testkit.product.Specimens.V1_0;
import static gomoku.testkit.product.Specimens.V1_1;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import gomoku.testkit.Await;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The window with the home folders and the plug-ins of earlier releases. */
class SpecimenWindowTest extends WithWindow {
    @Test
    void settingsHoldTheStudyIsOfferedAndAViewAndAMenuWork() throws IOException {
        V1_0.copyHome(product);
        Path plugin = V1_0.drop("window", product.plugins());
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

    @Test
    void theArrangementHoldsAndAPerspectiveAButtonAndAnOverlayWork() throws IOException {
        V1_1.copyHome(product);
        V1_1.drop("club", product.plugins());
        Window window = start();
        Rectangle bounds = screen.bounds(screen.awaitWindow("Gomoku"));
        assertThat(window.x(Point.of("a1")) - bounds.x)
                .as("room for the moves on the left")
                .isGreaterThan(bounds.width / 5);

        Await.until("the overlay", () -> window.isReddened("h8"));
        window.press("ctrl+shift+F12");
        awaitLog("The perspective is coaching");
    }
}
