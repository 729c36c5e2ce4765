package gomoku.runtime.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Screen;
import java.awt.Rectangle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentViewTest {
    private static final String VIEW = "^Tournament";

    @TempDir
    Path scratch;

    @Test
    void aMatchIsSetUpPlayedAndOneOfItsGamesOpened() throws IOException {
        try (Screen screen = new Screen(scratch);
                Product product = Product.in(scratch).on(screen)) {
            String view =
                    openView(screen, product, Map.of("games", "30", "size", "9", "openings", "none", "moveTime", "1m"));

            screen.xdotool("key", "Home", "space", "Down", "space", "alt+s");

            List<String> games = Await.until("30 games", () -> savedGames(product), lines -> lines.size() == 30);
            assertThat(games).allMatch(line -> line.contains("\"Random\"") && line.contains("\"Blocker\""));
            Rectangle bounds = screen.bounds(view);
            Await.until("a game on the board", () -> {
                screen.xdotool("windowactivate", "--sync", view);
                screen.click(bounds.x + bounds.width * 2 / 3, bounds.y + bounds.height * 2 / 3);
                screen.xdotool("key", "alt+g");
                return !screen.windows("^(Black wins|White wins|Draw)").isEmpty();
            });
        }
    }

    @Test
    void aGameIsWatchedOnTheBoardUntilTheViewCloses() throws IOException {
        try (Screen screen = new Screen(scratch);
                Product product = Product.in(scratch).on(screen)) {
            String view = openView(
                    screen, product, Map.of("players", "minimax\nrandom", "openings", "none", "moveTime", "1m"));

            screen.press(view, "alt+s");
            screen.pressUntil(
                    view,
                    "alt+w",
                    "the watched game",
                    () -> !screen.windows("^Watching").isEmpty());
            // Each Alt+W raises the main window, and a late one hands it the next key. Alt+F4 would quit there.
            screen.pressUntil(
                    view,
                    "ctrl+w",
                    "the view to close",
                    () -> screen.windows(VIEW).isEmpty());

            screen.awaitWindow("^Your move");

            assertThat(product.log()).doesNotContain("Exception");
        }
    }

    /** Starts the program with these entries remembered from an earlier tournament. */
    private static String openView(Screen screen, Product product, Map<String, String> form) throws IOException {
        JsonObject values = new JsonObject();
        form.forEach((field, value) -> values.addProperty("arena.form." + field, value));
        Files.writeString(
                Files.createDirectories(product.home()).resolve("settings.json"),
                "{\"version\": 1, \"values\": " + values + "}");
        product.start();
        String board = screen.awaitWindow("^Your move");

        screen.pressUntil(
                board, "ctrl+t", "the view", () -> !screen.windows(VIEW).isEmpty());
        String view = screen.awaitWindow(VIEW);
        screen.xdotool("windowactivate", "--sync", view);
        return view;
    }

    private static List<String> savedGames(Product product) throws IOException {
        File[] folders = product.home().resolve("tournaments").toFile().listFiles();
        Optional<Path> log = Stream.ofNullable(folders)
                .flatMap(Stream::of)
                .map(folder -> folder.toPath().resolve("games.jsonl"))
                .filter(Files::exists)
                .findAny();
        return log.isPresent() ? Files.readAllLines(log.get()) : List.of();
    }
}
