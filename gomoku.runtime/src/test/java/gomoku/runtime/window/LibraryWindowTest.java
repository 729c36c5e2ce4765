package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class LibraryWindowTest extends WithWindow {
    @Test
    void gamesAreImportedFilteredExploredAndStudied() throws IOException {
        Files.writeString(scratch.resolve("club.sgf"), """
                (;RU[renju]PB[Ann]PW[Bob]RE[B+R];B[hh];W[hg];B[ig])
                (;RU[renju]PB[Cy]PW[Ann]RE[W+R];B[hh];W[ig];B[jf])
                (;RU[renju]PB[Cy]PW[Zoe]RE[0];B[hh];W[gh])
                """);
        Window window = start();
        Remote remote = new Remote(product, run);

        window.press("alt+3");
        awaitLabel(remote, "The library is empty");
        window.press("ctrl+o");
        window.awaitDialog("Import games");
        window.press("ctrl+l");
        window.type(scratch.resolve("club.sgf").toString());
        window.answer("Import club.sgf", "Return");
        awaitLabel(remote, "3 games · Renju");

        screen.xdotool("windowactivate", "--sync", screen.awaitWindow("Library"));
        window.press("ctrl+shift+f");
        Await.until("the field", () -> remote.ask("typing").equals("true"));
        window.type("ann");
        awaitLabel(remote, "2 games · Renju · ann");
        window.press("Down");
        window.awaitTitle("Cy – Ann");
        awaitLabel(remote, "1 game · Renju · Chosei");

        window.press("F2");
        window.awaitTitle("Study: Move 3");
        assertThat(product.log()).doesNotContain("at gomoku.ui.library");
    }

    private static void awaitLabel(Remote remote, String text) {
        Await.until(text, () -> remote.ask("labels"), labels -> labels.contains(text));
    }
}
