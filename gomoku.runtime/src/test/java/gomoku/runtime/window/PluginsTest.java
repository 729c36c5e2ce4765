package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiProvider;
import gomoku.api.board.Point;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.testkit.Await;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Run;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PluginsTest extends WithWindow {
    /** Plays the first vacant point, but broods over h8 until it is stopped. */
    private static final String CORNER = """
            package corner;
            import gomoku.api.ai.*;
            import gomoku.api.board.*;
            public class Corner implements AiProvider {
                public String id() { return "corner"; }
                public String name() { System.err.println("corner is listed"); return "Corner"; }
                public int strength() { return -1; }
                public AiPlayer create(AiOptions options) {
                    return turn -> {
                        if (turn.position().board().holds(Point.of("h8"), Colour.BLACK)) {
                            System.err.println("corner broods");
                            while (!turn.isStopped()) { Thread.sleep(1); }
                            System.err.println("corner answers late");
                            return Point.of("o15");
                        }
                        return turn.position().board().vacantPoints().get(0);
                    };
                }
            }
            """;

    private static final String VIEW = """
            package extra;
            import gomoku.api.ui.*;
            public class View implements ViewProvider {
                public String id() { return "extra"; }
                public String title() { return "Extra view"; }
                public Place place() { return Place.WINDOW; }
                public void open(ViewSite site) {
                    site.onSnapshot(game -> System.err.println("view sees " + game.state().actions()));
                    site.onClose(() -> System.err.println("view closes"));
                }
            }
            """;

    private static final String MENU = """
            package extra;
            import gomoku.api.ui.*;
            import java.util.List;
            public class Commands implements MenuProvider {
                public Menu menu() { return Menu.TOOLS; }
                public List<MenuEntry> entries(Workbench bench) {
                    return List.of(MenuEntry.command("Extra", () -> bench.showView("extra")).withShortcut("F12"));
                }
            }
            """;

    @Test
    void aTakeBackStopsTheComputerAndItsLateAnswerIsNotPlayed() throws IOException {
        corner().writeTo(product.plugins().resolve("corner.jar"));
        Window window = start("--white", "corner", "--move-time", "10m");
        window.play("h8");
        awaitLog("corner broods");
        window.press("ctrl+z");
        window.awaitStones("", "");
        awaitLog("corner answers late");
        window.play("c3");
        window.awaitStones("c3", "a1");
    }

    @Test
    void aJarDroppedOnTheWindowPlaysOnAndLeavesAVacantSeatWhenDeleted() throws IOException {
        Path jar = corner().writeTo(scratch.resolve("corner.jar"));
        Path game = Files.writeString(scratch.resolve("game.txt"), "c3 d4");
        Window window = start();
        drag(window, jar, game);
        window.awaitStones("c3", "d4");
        awaitLog("corner is listed");
        assertThat(jar).exists();

        // The eight levels come first.
        window.choose("alt+o", 9);
        window.awaitTitle("game.txt – Your move");
        window.play("e5");
        window.awaitStones("c3 e5", "d4 a1");

        Files.delete(product.plugins().resolve("corner.jar"));
        window.awaitTitle("game.txt – White has no player");
        window.clickReply(1, 2);
        window.awaitTitle("game.txt – Your move");
        window.play("m13");
        Await.until("the stand-in's move", window::board, board -> board.stoneCount() == 6);
    }

    @Test
    void aBundleBringsAViewAndAMenuCommandAndTakesThemAway() throws IOException {
        Path jar = new PluginJar("extra", "1.0.0")
                .component(ViewProvider.class, VIEW)
                .component(MenuProvider.class, MENU)
                .writeTo(product.plugins().resolve("extra.jar"));
        Window window = start("--white", "human");
        window.play("h8");
        window.press("F12");
        window.awaitDialog("Extra view");
        awaitLog("view sees [h8]");

        Files.delete(jar);
        awaitLog("view closes");
        Await.until("the view to go", () -> screen.windows("Extra view").isEmpty());
        window.play("h9");
    }

    @Test
    void thePluginsViewDisablesAndEnablesTheAiThatIsPlayingAndCanBeDocked() throws IOException {
        Window window = start("--white", "random");
        window.press("ctrl+shift+p");
        // The first row is that of the basic players.
        window.awaitDialog("^Plug-ins");
        window.press("alt+a");
        window.awaitTitle("White has no player");
        Await.until("the seat to be filled", () -> {
            window.press("alt+a");
            return !screen.windows("Your move").isEmpty();
        });
        window.answer("^Plug-ins", "Escape");

        // Once it is docked, Alt+O is the Opponent menu's key, and no longer that of "Open the folder".
        window.press("ctrl+shift+p");
        window.answer("^Plug-ins", "shift+Tab", "ctrl+Down");
        window.choose("alt+o", 0);
        window.awaitTitle("Black to move");
    }

    private static PluginJar corner() {
        return new PluginJar("corner", "1.0.0").component(AiProvider.class, CORNER);
    }

    private void drag(Window window, Path first, Path second) throws IOException {
        Run files = product.launch(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-Dswt.library.path=" + product.folder().resolve("lib/native"),
                "-cp",
                System.getProperty("java.class.path"),
                FileManager.class.getName(),
                first.toString(),
                second.toString());
        Rectangle source = screen.bounds(screen.awaitWindow("Files to drag"));
        moveTo(source.x + 20, source.y + 20);
        screen.xdotool("mousedown", "1");
        moveTo(source.x + 60, source.y + 60);
        files.awaitOut("dragging");
        Point centre = Point.of("h8");
        for (int step = 0; step < 5; step++) {
            moveTo(window.x(centre) + step, window.y(centre));
        }
        screen.xdotool("mouseup", "1");
        files.awaitOut("^copied");
        files.kill();
    }

    private void moveTo(int x, int y) throws IOException {
        screen.xdotool("mousemove", "--sync", String.valueOf(x), String.valueOf(y));
    }
}
