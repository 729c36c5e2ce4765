package gomoku.testkit.product;

import gomoku.testkit.Await;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;

/** A private X display with a window manager, worked with xdotool. Skips the test on systems other than Linux. */
public final class Screen implements AutoCloseable {
    public static final int WIDTH = 1400;
    public static final int HEIGHT = 1000;

    private final IntBuffer pixels;
    private final Run server;
    private final String name;
    private final Run windowManager;

    public Screen(Path scratch) throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            Assumptions.abort("Xvfb runs on Linux");
        }
        Path folder = Files.createTempDirectory(scratch, "screen");
        // With -displayfd the server picks a free display number, and prints it once it is ready.
        List<String> command = new ArrayList<>(List.of("Xvfb -displayfd 1 -nolisten tcp -noreset".split(" ", -1)));
        // On a loaded machine xdotool can hold a key down for so long that it would repeat.
        command.addAll(List.of("-ardelay", "60000"));
        command.addAll(List.of("-screen", "0", WIDTH + "x" + HEIGHT + "x24", "-fbdir", folder.toString()));
        server = new Run(new ProcessBuilder(command).start());
        name = ":" + server.awaitOut("(\\d+)\n").group(1);
        pixels = map(folder.resolve("Xvfb_screen0"));
        windowManager = start(List.of("openbox", "--sm-disable"));
        Await.until("the window manager", () -> attempt("get_num_desktops").exitStatus() == 0);
    }

    /** The file is an XWD image, which ends with the pixels: four bytes each, in this machine's order. */
    private static IntBuffer map(Path frameBuffer) throws IOException {
        try (FileChannel file = FileChannel.open(frameBuffer)) {
            int length = WIDTH * HEIGHT * Integer.BYTES;
            return file.map(FileChannel.MapMode.READ_ONLY, file.size() - length, length)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
        }
    }

    /** The value for {@code DISPLAY}. */
    public String name() {
        return name;
    }

    /** Waits for a visible window whose title matches the expression, and returns its id. */
    public String awaitWindow(String title) {
        return Await.until("a window titled " + title, () -> windows(title), ids -> !ids.isEmpty())
                .get(0);
    }

    /** The ids of the visible windows whose titles match the expression. */
    public List<String> windows(String title) throws IOException {
        return search("--name", title);
    }

    /** The ids of the program's visible windows, with its menus and tool tips. */
    public List<String> programWindows() {
        return search("--class", "Gomoku");
    }

    /** A window that closes during the search breaks it off, which must not pass for an empty screen. */
    private List<String> search(String property, String regex) {
        return Await.until(
                        "a whole search",
                        () -> attempt("search", "--onlyvisible", property, regex),
                        run -> !run.err().contains("X Error"))
                .outLines();
    }

    /** Waits until a window has gone and another has the keyboard, if there is one. Keys are lost in between. */
    public void awaitClosed(String window) {
        Await.until("the window to close", () -> {
            List<String> left = programWindows();
            return !left.contains(window)
                    && (left.isEmpty()
                            || left.contains(attempt("getactivewindow").out().strip()));
        });
    }

    public String title(String window) throws IOException {
        return xdotool("getwindowname", window);
    }

    /** The window's contents, in screen coordinates. */
    public Rectangle bounds(String window) throws IOException {
        // Under a window manager xdotool reports a position that counts the frame twice, but it aims correctly.
        Properties values = new Properties();
        values.load(new StringReader(xdotool("getwindowgeometry", "--shell", window)));
        xdotool("mousemove", "--window", window, "0", "0");
        values.load(new StringReader(xdotool("getmouselocation", "--shell")));
        return new Rectangle(
                number(values, "X"), number(values, "Y"), number(values, "WIDTH"), number(values, "HEIGHT"));
    }

    /** Clicks at screen coordinates. */
    public void click(int x, int y) throws IOException {
        xdotool("mousemove", Integer.toString(x), Integer.toString(y), "click", "1");
    }

    /** Gives the window the focus and presses a key in it, such as {@code ctrl+z} or {@code Return}. */
    public void press(String window, String key) throws IOException {
        xdotool("windowactivate", "--sync", window, "key", key);
    }

    /**
     * Presses a key in a window until it has had its effect. The program may move the focus at any moment, and a press
     * may come once too often, so the key must be harmless in its other windows. Alt+F4, for one, is not.
     */
    public void pressUntil(String window, String key, String what, Callable<Boolean> effect) {
        Await.until(what, () -> {
            attempt("windowactivate", window, "key", key);
            return effect.call();
        });
    }

    /** Runs any xdotool command and returns what it prints. */
    public String xdotool(String... arguments) throws IOException {
        Run run = attempt(arguments);
        if (run.exitStatus() != 0) {
            throw new AssertionError("xdotool " + String.join(" ", arguments) + " failed: " + run);
        }
        return run.out().strip();
    }

    /** The whole screen as it is now. */
    public BufferedImage picture() throws IOException {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        pixels.get(0, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
        return image;
    }

    /** The colour of one pixel as it is now. */
    public Color pixel(int x, int y) {
        return new Color(pixels.get(y * WIDTH + x));
    }

    /** One row of the screen as RGB values. This is cheap enough to be asked while something is being timed. */
    public int[] row(int y) throws IOException {
        int[] row = new int[WIDTH];
        pixels.get(y * WIDTH, row);
        return row;
    }

    /** Saves the whole screen as a PNG file. */
    public void screenshot(Path file) throws IOException {
        ImageIO.write(picture(), "png", file.toFile());
    }

    @Override
    public void close() {
        windowManager.kill();
        server.terminate();
    }

    private Run attempt(String... xdotoolArguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("xdotool"));
        command.addAll(List.of(xdotoolArguments));
        return start(command).finish();
    }

    private Run start(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("DISPLAY", name);
        builder.environment().put("LC_ALL", "C.UTF-8");
        return new Run(builder.start());
    }

    private static int number(Properties values, String key) {
        return Integer.parseInt(values.getProperty(key, ""));
    }
}
