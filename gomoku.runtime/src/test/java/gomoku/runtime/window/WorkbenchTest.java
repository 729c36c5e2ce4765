package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewProvider;
import gomoku.testkit.Await;
import gomoku.testkit.product.Examples;
import gomoku.testkit.product.PluginJar;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The workbench as an outsider's bundles find it, and as a user rearranges it. */
class WorkbenchTest extends WithWindow {
    /** "calm" wants the heat map's view below the board, and "broken" throws when it is asked what it wants. */
    private static final String PERSPECTIVE = """
            package %s;
            import gomoku.api.ui.*;
            import java.util.*;
            public class Own implements Perspective {
                public String id() { return "%<s"; }
                public String title() { return id(); }
                public int order() { return id().equals("calm") ? 201 : 202; }
                public List<ViewGroup> arrangement(boolean wide) {
                    if (id().equals("broken")) {
                        // Without a trace, which in the log would look like a failure of the window's.
                        throw new RuntimeException("no arrangement", null, false, false) {};
                    }
                    return List.of(ViewGroup.of(ViewProvider.Place.BELOW, "heat"));
                }
            }
            """;

    /** Its label repeats what is typed in its field. */
    private static final String NOTES = """
            package notes;
            import gomoku.api.ui.*;
            import org.eclipse.swt.SWT;
            import org.eclipse.swt.widgets.*;
            public class Notes implements ViewProvider {
                public String id() { return "notes"; }
                public String title() { return "Notes"; }
                public boolean opensAtStart() { return true; }
                public void open(ViewSite site) {
                    Text field = new Text(site.parent(Composite.class), SWT.SINGLE);
                    Label label = new Label(field.getParent(), SWT.NONE);
                    label.setText("Noted:");
                    field.addListener(SWT.Modify, event -> label.setText("Noted:" + field.getText()));
                }
            }
            """;

    private static final String NOTED = "Noted:kept";

    private Remote remote;

    @Test
    void theHeatMapFollowsTheCursorInEveryPerspectiveAndGoesWithItsJar() throws IOException {
        Path heat = Examples.drop("heat", product, product.plugins());
        Path calm = perspective("calm");
        perspective("broken");
        Window window = start("--white", "human", "--option", "heat.reach=1");
        remote = new Remote(product, run);
        window.play("h8 d4");
        window.press("ctrl+Prior");
        awaitView("After move 2 the hottest point is c3.");
        Await.until("the shade", () -> window.isReddened("h9") && window.isReddened("d5"));
        assertThat(window.isReddened("h10")).as("beyond the option's reach").isFalse();
        window.press("Left");
        awaitView("After move 1 the hottest point is g7.");
        Await.until("the shade of move 1", () -> window.isReddened("h9") && !window.isReddened("d5"));
        window.press("End", "ctrl+shift+t");
        Await.until("the button to hide the shade", () -> !window.isReddened("h9"));
        window.press("ctrl+shift+t");

        window.press("alt+2");
        awaitPerspective(Perspective.STUDY);
        remote.ask("show heat");
        awaitView("After move 2");
        Await.until("the shade in the study", () -> window.isReddened("d5"));
        window.press("Left");
        awaitView("After move 1 the hottest point is g7.");
        Await.until("the shade to follow", () -> window.isReddened("h9") && !window.isReddened("d5"));

        window.press("alt+4");
        Await.until("its name", () -> remote.ask("labels"), labels -> labels.contains("broken.Own failed"));
        awaitPerspective(Perspective.PLAY);
        window.press("alt+3");
        awaitPlace("After move 2", view -> view.width > 600);
        remote.ask("track calm");
        remote.ask("track example.heat");
        Files.delete(calm);
        awaitPerspective(Perspective.PLAY);
        Await.until("the shade in play", () -> window.isReddened("h9"));

        Files.delete(heat);
        Await.until("the shade to go", () -> !window.isReddened("h9"));
        Await.until("the view to go", () -> remote.ask("labels"), labels -> !labels.contains("hottest"));
        Await.until("their classes to go", () -> remote.ask("census"), census -> census.startsWith("0 "));
        window.play("h9");
    }

    @Test
    void aViewIsMovedByMouseAndKeysKeepsItsTextAndIsRememberedUntilAReset() throws IOException {
        new PluginJar("notes", "1.0.0")
                .header("DynamicImport-Package", "gomoku.api.*,org.eclipse.swt,org.eclipse.swt.*")
                .component(ViewProvider.class, NOTES)
                .writeTo(product.plugins().resolve("notes.jar"));
        Window window = start("--white", "human");
        remote = new Remote(product, run);
        Rectangle main = screen.bounds(screen.awaitWindow("Gomoku"));
        Predicate<Rectangle> onTheLeft = view -> view.x < main.x + 40 && view.height > main.height / 2;
        Predicate<Rectangle> onTheRight = view -> view.x > main.x + main.width / 2 && main.contains(view);
        window.press("ctrl+F6", "Left", "Return");
        window.type("kept");

        dragTab(awaitPlace(NOTED, onTheRight), main.x + 30, main.y + main.height / 2);
        dragTab(awaitPlace(NOTED, onTheLeft), main.x + main.width + 30, main.y + 100);
        window.awaitDialog("^Notes");
        window.press("alt+2");
        awaitPerspective(Perspective.STUDY);
        Await.until("its window to go", () -> screen.windows("^Notes").isEmpty());
        window.press("alt+1");
        screen.awaitWindow("^Notes");
        // The window that has come back leaves the keys with the board.
        window.typeAtOnce("h8");
        window.awaitTitle("White to move");
        window.awaitDialog("^Notes");
        dragTab(awaitPlace(NOTED, view -> !main.contains(view)), main.x + 300, main.y + main.height - 60);
        awaitPlace(NOTED, view -> view.y > main.y + main.height / 2 && view.width > main.width / 2);

        window.press("ctrl+shift+F6", "ctrl+Left");
        int width = awaitPlace(NOTED, onTheLeft).width;
        window.press("shift+Right", "shift+Right");
        Rectangle wider = awaitPlace(NOTED, view -> view.width == width + 64);
        quit(window);

        // Or the old driver and its replacement would both read the commands.
        Files.delete(product.plugins().resolve("driver.jar"));
        window = start();
        remote = new Remote(product, run);
        awaitPlace("Noted:", wider::equals);
        window.press("ctrl+shift+F6", "Delete");
        Await.until("the view to close", () -> remote.ask("labels"), labels -> !labels.contains("Noted:"));
        window.choose("alt+v", "r");
        Await.until("the view to be back", () -> remote.ask("labels"), labels -> labels.contains("Noted:"));
        window.press("ctrl+Prior");
        awaitPlace("Noted:", onTheRight);
    }

    private Path perspective(String id) throws IOException {
        return new PluginJar(id, "1.0.0")
                .component(Perspective.class, PERSPECTIVE.formatted(id))
                .writeTo(product.plugins().resolve(id + ".jar"));
    }

    private void awaitPerspective(String id) {
        Await.until("the perspective " + id, () -> remote.ask("perspective"), id::equals);
    }

    private void awaitView(String text) {
        awaitPlace(text, view -> true);
    }

    /** Waits until the view with a label that begins so is in sight, in a place like that. */
    private Rectangle awaitPlace(String text, Predicate<Rectangle> wanted) {
        return Await.until(
                        text, () -> placeOf(text), place -> place.filter(wanted).isPresent())
                .orElseThrow();
    }

    private Optional<Rectangle> placeOf(String text) throws IOException {
        return Optional.of(remote.ask("place " + text))
                .filter(answer -> !answer.isEmpty())
                .map(answer ->
                        Stream.of(answer.split(" ")).mapToInt(Integer::parseInt).toArray())
                .map(parts -> new Rectangle(parts[0], parts[1], parts[2], parts[3]));
    }

    /** The empty part of a row of tabs stands for the tab in front. */
    private void dragTab(Rectangle view, int x, int y) throws IOException {
        screen.xdotool("mousemove %d %d mousedown 1 mousemove_relative -- -20 20 mousemove %d %d mouseup 1"
                .formatted(view.x + view.width - 60, view.y - 22, x, y)
                .split(" "));
    }
}
