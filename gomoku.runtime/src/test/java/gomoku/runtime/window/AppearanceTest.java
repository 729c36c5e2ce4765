package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ui.ViewProvider;
import gomoku.testkit.Await;
import gomoku.testkit.product.PluginJar;
import java.awt.Color;
import java.awt.Rectangle;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class AppearanceTest extends WithWindow {
    private static final Color DARK_FIELD = new Color(56, 55, 52);
    private static final Color DARK_PAPER = new Color(42, 41, 39);

    /** A view that knows nothing of themes, but for saying which it was opened in. */
    private static final String VIEW = """
            package plain;
            import gomoku.api.text.Language;
            import gomoku.api.ui.*;
            import org.eclipse.swt.SWT;
            import org.eclipse.swt.widgets.*;
            public class View implements ViewProvider {
                public String id() { return "plain"; }
                public String title() { return "Plain " + Language.current(); }
                public boolean opensAtStart() { return true; }
                public void open(ViewSite site) {
                    new Text(site.parent(Composite.class), SWT.MULTI);
                    System.err.println(title() + (site.workbench().theme().isDark() ? " is dark" : " is light"));
                }
            }
            """;

    @Test
    void theThemeAndTheLanguageChangeInMidGameAndTheLayoutIsRemembered() throws IOException {
        new PluginJar("plain", "1.0.0")
                .header("DynamicImport-Package", "gomoku.api.*,org.eclipse.swt,org.eclipse.swt.*")
                .component(ViewProvider.class, VIEW)
                .writeTo(product.plugins().resolve("plain.jar"));
        Window window = start("--white", "human");
        window.play("h8");
        window.press("ctrl+Prior");
        awaitColour(100, Color.WHITE);

        window.choose("alt+v", "t", "d");
        awaitLog("Plain en is dark");
        awaitColour(100, DARK_FIELD);
        window.choose("alt+v", "l", "z");
        awaitLog("Plain zh is dark");
        window.awaitTitle("轮到白方");
        window.type("h9");
        window.awaitTitle("轮到黑方");
        window.choose("alt+v", "l", "e");
        window.awaitTitle("Black to move");
        window.awaitStones("h8", "h9");

        String id = screen.awaitWindow("Gomoku");
        screen.xdotool("windowsize", "--sync", id, "1000", "720", "windowmove", "--sync", id, "120", "90");
        // The panel's margin is at the new edge once the window has followed its frame.
        awaitColour(5, DARK_PAPER);
        Rectangle before = screen.bounds(id);
        quit(window);
        start();
        assertThat(screen.bounds(screen.awaitWindow("Gomoku"))).isEqualTo(before);
        awaitColour(100, DARK_FIELD);
    }

    /** Waits for that colour at the height of the lower part of the tabs. */
    private void awaitColour(int fromRightEdge, Color colour) throws IOException {
        Rectangle window = screen.bounds(screen.awaitWindow("Gomoku"));
        int x = window.x + window.width - fromRightEdge;
        int y = window.y + window.height - 200;
        Await.until("the colour " + colour, () -> new Color(screen.picture().getRGB(x, y)), colour::equals);
    }
}
