package gomoku.runtime.window;

import gomoku.testkit.Await;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The lessons' bundle in the real window. Its own module plays every exercise. */
class LearnTest extends WithWindow {
    @Test
    void aLessonIsPlayedByKeyboard() throws IOException {
        Window window = start();
        Remote remote = new Remote(product, run);
        Await.until("the lessons", () -> {
            window.press("alt+4");
            return remote.ask("labels").contains("1. Five in a row");
        });

        window.type("b5");
        Await.until("praise", () -> remote.ask("labels"), labels -> labels.contains("Well done!"));
        window.press("Down");
        window.awaitTitle("The four");
        window.press("F3");
        Await.until("the hint", () -> remote.ask("labels"), labels -> labels.contains("Look in the green square"));
    }
}
