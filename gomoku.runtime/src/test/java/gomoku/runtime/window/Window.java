package gomoku.runtime.window;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.testkit.Await;
import gomoku.testkit.product.Screen;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The real window as a person knows it: by its title and its pixels, through the mouse and the keyboard. */
final class Window {
    private static final int SIZE = 15;
    private static final Color GRID = new Color(88, 58, 24);
    private static final List<Color> CARDS = List.of(
            new Color(222, 236, 229), new Color(250, 229, 220), new Color(255, 232, 158), new Color(219, 226, 240));
    private static final int LEAST_GRID = 300;
    private static final int LEAST_BUTTON = 45;

    private final Screen screen;
    private final String id;
    private final Rectangle grid;

    Window(Screen screen) throws IOException {
        this.screen = screen;
        // Looking at pixels is far cheaper than asking for windows.
        grid = Await.present("the board", this::findGrid);
        id = screen.awaitWindow("Gomoku");
        screen.xdotool("windowactivate", "--sync", id);
    }

    /** A look in the middle of the first paint can show the lower edge alone, so both edges must be there. */
    private Optional<Rectangle> findGrid() {
        for (int y = 0; y < Screen.HEIGHT; y++) {
            int[] line = gridPixels(y);
            if (line.length > LEAST_GRID) {
                // The outer line is two pixels thick, and the points lie on the inner one.
                Rectangle square = new Rectangle(line[0] + 1, y + 1, line.length - 3, line.length - 3);
                int bottom = square.y + square.height;
                return Optional.of(square)
                        .filter(found -> bottom < Screen.HEIGHT && gridPixels(bottom).length > LEAST_GRID);
            }
        }
        return Optional.empty();
    }

    /** Most rows have none, which a few samples tell. */
    private int[] gridPixels(int row) {
        IntPredicate isGrid = x -> screen.pixel(x, row).equals(GRID);
        return IntStream.iterate(0, x -> x < Screen.WIDTH, x -> x + LEAST_GRID / 4)
                        .anyMatch(isGrid)
                ? IntStream.range(0, Screen.WIDTH).filter(isGrid).toArray()
                : new int[0];
    }

    int x(Point point) {
        return grid.x + point.column() * grid.width / (SIZE - 1);
    }

    int y(Point point) {
        return grid.y + grid.height - point.row() * grid.height / (SIZE - 1);
    }

    void click(String point) throws IOException {
        screen.click(x(Point.of(point)), y(Point.of(point)));
    }

    /** Clicks each point in turn, and waits for its stone. */
    void play(String points) throws IOException {
        for (String point : points.split(" ", -1)) {
            click(point);
            Await.until("a stone on " + point, this::board, board -> !board.isVacant(Point.of(point)));
        }
    }

    void press(String... keys) throws IOException {
        for (String key : keys) {
            screen.xdotool("key", key);
        }
    }

    void type(String text) throws IOException {
        screen.xdotool("type", text + "\r");
    }

    void typeAtOnce(String... moves) throws IOException {
        screen.xdotool("type", "--delay", "0", String.join("\r", moves) + "\r");
    }

    /** Opens a menu by its key, and chooses the entry so many steps below the first that is enabled. */
    void choose(String menuKey, int steps) throws IOException {
        choose(
                menuKey,
                Stream.concat(Collections.nCopies(steps, "Down").stream(), Stream.of("Return"))
                        .toArray(String[]::new));
    }

    /** Opens a menu by its key, and presses these keys in it. */
    void choose(String menuKey, String... keys) throws IOException {
        List<String> before = screen.programWindows();
        press(menuKey);
        Await.until("the menu", screen::programWindows, now -> !before.containsAll(now));
        press(keys);
    }

    /** Waits for a dialog, and gives it the keyboard. */
    void awaitDialog(String title) throws IOException {
        screen.xdotool("windowactivate", "--sync", screen.awaitWindow(title));
    }

    /** Presses keys in a dialog, and waits until it has closed. */
    void answer(String title, String... keys) throws IOException {
        String dialog = screen.awaitWindow(title);
        screen.xdotool("windowactivate", "--sync", dialog);
        press(keys);
        screen.awaitClosed(dialog);
    }

    void awaitTitle(String start) {
        Await.until("the title " + start, () -> screen.title(id), title -> title.startsWith(start));
    }

    void awaitStones(String black, String white) {
        Await.until(
                "black " + black + " and white " + white,
                this::board,
                board -> board.stones(Colour.BLACK).equals(points(black))
                        && board.stones(Colour.WHITE).equals(points(white)));
    }

    /** Waits until exactly these points are shaded as the allowed area. */
    void awaitShaded(Predicate<Point> area) {
        Await.until(
                "the shaded area",
                () -> Board.empty(SIZE).vacantPoints().stream().allMatch(point -> {
                    Color corner = near(point, -0.45, -0.45);
                    return area.test(point) == (corner.getRed() < corner.getGreen() + 15);
                }));
    }

    /** Whether an overlay has tinted the point's cell red. */
    boolean isReddened(String point) {
        Color corner = near(Point.of(point), -0.3, -0.3);
        return corner.getRed() > 1.5 * corner.getGreen();
    }

    /** Waits for the red cross of a forbidden point. */
    void awaitCross(String point) {
        Await.until(
                "a cross on " + point, () -> near(Point.of(point), 0.1, 0.1), ink -> ink.getRed() > 3 * ink.getGreen());
    }

    /** Waits for the ringed, pale stone of an offered move. */
    void awaitOffer(String point) {
        Await.until(
                "a ring on " + point,
                () -> near(Point.of(point), 0.33, 0.33),
                ink -> ink.getGreen() > 1.5 * ink.getRed());
    }

    /** Clicks a button of the guidance card, counted from 1, once the card shows so many. */
    void clickReply(int number, int count) throws IOException {
        Rectangle button = Await.until(count + " buttons", this::replies, found -> found.size() == count)
                .get(number - 1);
        screen.click((int) button.getCenterX(), (int) button.getCenterY());
    }

    /** Clicks the field that lies just above the side panel's bottom row of buttons. */
    void clickChatField() throws IOException {
        Rectangle window = screen.bounds(id);
        screen.click(window.x + window.width - 150, window.y + window.height - 120);
    }

    /** Clicks the first button of the message under the board, once there is one. */
    void clickMessageButton() {
        Await.until("a button under the board", this::clickMessageButtonIfAny);
    }

    /** Tells whether there was one. */
    boolean clickMessageButtonIfAny() throws IOException {
        // Just below the buttons' top edge, where no letters are.
        Rectangle window = screen.bounds(id);
        int y = window.y + window.height - 38;
        OptionalInt x = IntStream.range(grid.x, grid.x + grid.width)
                .filter(left -> IntStream.range(left, left + LEAST_BUTTON)
                        .allMatch(at -> screen.pixel(at, y).getBlue() > 225))
                .findFirst();
        if (x.isPresent()) {
            screen.click(x.getAsInt() + LEAST_BUTTON / 2, y);
        }
        return x.isPresent();
    }

    /** A button's top edge is a long line with the colour of the card above it and on both its sides. */
    List<Rectangle> replies() throws IOException {
        BufferedImage picture = screen.picture();
        List<Rectangle> buttons = new ArrayList<>();
        for (int y = grid.y; y < grid.y + grid.height; y++) {
            int run = 0;
            for (int x = grid.x + grid.width; x < picture.getWidth(); x++) {
                boolean onCard = isCard(picture.getRGB(x, y));
                if (onCard && run > LEAST_BUTTON && isCard(picture.getRGB(x - run / 2, y + 37))) {
                    buttons.add(new Rectangle(x - run, y, run, 24));
                }
                run = !onCard && isCard(picture.getRGB(x, y - 1)) ? run + 1 : 0;
            }
        }
        return buttons;
    }

    /** Allows for the faint shadows around buttons. */
    private static boolean isCard(int pixel) {
        Color colour = new Color(pixel);
        for (Color card : CARDS) {
            if (Math.abs(card.getRed() - colour.getRed()) < 5
                    && Math.abs(card.getGreen() - colour.getGreen()) < 5
                    && Math.abs(card.getBlue() - colour.getBlue()) < 5) {
                return true;
            }
        }
        return false;
    }

    Board board() {
        Board board = Board.empty(SIZE);
        for (Point point : board.vacantPoints()) {
            Color colour = near(point, -0.26, -0.14);
            if (colour.getBlue() > 225) {
                board = board.with(point, Colour.WHITE);
            } else if (colour.getRed() < 100 && Math.abs(colour.getGreen() - colour.getBlue()) < 8) {
                board = board.with(point, Colour.BLACK);
            }
        }
        return board;
    }

    private Color near(Point point, double across, double down) {
        double cell = grid.width / (SIZE - 1.0);
        return screen.pixel(x(point) + (int) (across * cell), y(point) + (int) (down * cell));
    }

    private static List<Point> points(String names) {
        return Stream.of(names.split(" ", -1))
                .filter(name -> !name.isEmpty())
                .map(Point::of)
                .sorted()
                .toList();
    }
}
