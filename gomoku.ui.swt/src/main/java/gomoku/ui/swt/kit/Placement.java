package gomoku.ui.swt.kit;

import gomoku.api.app.Settings;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Monitor;
import org.eclipse.swt.widgets.Shell;

/** Remembers where a window was, and puts it back there as far as today's screens allow. */
public final class Placement {
    private static final Pattern BOUNDS = Pattern.compile("(-?\\d{1,6}),(-?\\d{1,6}),(\\d{1,6}),(\\d{1,6})");

    private static final String BOUNDS_KEY = "bounds";
    private static final String MAXIMISED_KEY = "maximised";
    private static final Duration REST = Duration.ofMillis(400);

    private final Shell shell;
    private final Settings settings;
    private final String prefix;

    /** The names of the window's settings begin with the prefix. */
    public Placement(Shell shell, Settings settings, String prefix) {
        this.shell = shell;
        this.settings = settings;
        this.prefix = prefix;
    }

    /** Places the window as it was last time, or else as usual, and from then on stores its place. */
    public void restore(Rectangle usual, int leastWidth, int leastHeight) {
        Rectangle wanted =
                settings.get(prefix + BOUNDS_KEY).flatMap(Placement::parse).orElse(usual);
        Rectangle place = fit(
                new Rectangle(
                        wanted.x, wanted.y, Math.max(wanted.width, leastWidth), Math.max(wanted.height, leastHeight)),
                shell.getDisplay());
        shell.setMinimumSize(Math.min(leastWidth, place.width), Math.min(leastHeight, place.height));
        shell.setBounds(place);
        if (settings.get(prefix + MAXIMISED_KEY).equals(Optional.of("true"))) {
            shell.setMaximized(true);
        }
        Runnable remember = this::remember;
        // Once the window has come to rest, since it is resized before it says that it is maximised.
        Listener soon = event -> shell.getDisplay().timerExec((int) REST.toMillis(), remember);
        shell.addListener(SWT.Move, soon);
        shell.addListener(SWT.Resize, soon);
        shell.addListener(SWT.Close, event -> remember());
    }

    private void remember() {
        if (shell.isDisposed() || shell.getMinimized()) {
            return;
        }
        if (shell.getMaximized()) {
            settings.put(prefix + MAXIMISED_KEY, "true");
        } else {
            store(settings, prefix, shell.getBounds());
        }
    }

    public static void store(Settings settings, String prefix, Rectangle bounds) {
        settings.put(prefix + MAXIMISED_KEY, "false");
        settings.put(prefix + BOUNDS_KEY, bounds.x + "," + bounds.y + "," + bounds.width + "," + bounds.height);
    }

    static Optional<Rectangle> parse(String text) {
        Matcher numbers = BOUNDS.matcher(text);
        IntUnaryOperator part = group -> Integer.parseInt(numbers.group(group));
        return numbers.matches()
                ? Optional.of(
                        new Rectangle(part.applyAsInt(1), part.applyAsInt(2), part.applyAsInt(3), part.applyAsInt(4)))
                : Optional.empty();
    }

    public static Rectangle fit(Rectangle wanted, Display display) {
        return fit(
                wanted,
                Stream.of(display.getMonitors()).map(Monitor::getClientArea).toList());
    }

    /** The nearest place that lies wholly on one screen: the one that holds most of the window, or else the first. */
    public static Rectangle fit(Rectangle wanted, List<Rectangle> screens) {
        Rectangle screen = screens.stream()
                .max(Comparator.comparingLong(each -> area(each.intersection(wanted))))
                .orElse(wanted);
        int width = Math.min(wanted.width, screen.width);
        int height = Math.min(wanted.height, screen.height);
        return new Rectangle(
                Math.max(screen.x, Math.min(wanted.x, screen.x + screen.width - width)),
                Math.max(screen.y, Math.min(wanted.y, screen.y + screen.height - height)),
                width,
                height);
    }

    /** A place of that size in the middle of another. */
    public static Rectangle centred(int width, int height, Rectangle over) {
        return new Rectangle(over.x + (over.width - width) / 2, over.y + (over.height - height) / 2, width, height);
    }

    private static long area(Rectangle part) {
        return (long) part.width * part.height;
    }
}
