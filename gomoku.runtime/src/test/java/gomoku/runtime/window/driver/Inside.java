package gomoku.runtime.window.driver;

import gomoku.api.app.Plugins;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Workbench;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.BundleWiring;

/** What the {@link Driver} does in the window's process, on a thread of its own. */
final class Inside {
    private final BundleContext context;
    private final Workbench workbench;
    private final Display display = Display.getCurrent();
    private final Field widgetTable;
    private final List<WeakReference<ClassLoader>> loaders = new ArrayList<>();

    Inside(BundleContext context, Workbench workbench) {
        this.context = context;
        this.workbench = workbench;
        display.setTracking(true);
        try {
            // It has an entry for each native handle of each widget, menus included.
            widgetTable = Display.class.getDeclaredField("widgetTable");
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
        widgetTable.setAccessible(true);
    }

    List<String> labels() throws IllegalAccessException {
        return display.syncCall(() -> widgets().stream()
                .filter(Label.class::isInstance)
                .map(label -> ((Label) label).getText().replace('\n', ' '))
                .toList());
    }

    /** The bounds on the screen of the parent of the visible label that begins so, or empty text. */
    String placeOf(String text) throws IllegalAccessException {
        return display.syncCall(() -> widgets().stream()
                .filter(widget -> widget instanceof Label label
                        && label.isVisible()
                        && label.getText().startsWith(text))
                .map(label -> ((Label) label).getParent())
                .map(view -> display.map(view, null, view.getClientArea()))
                .map(bounds -> bounds.x + " " + bounds.y + " " + bounds.width + " " + bounds.height)
                .findFirst()
                .orElse(""));
    }

    boolean isTyping() {
        return display.syncCall(() -> display.getFocusControl() instanceof Text);
    }

    String showView(String id) {
        display.syncExec(() -> workbench.showView(id));
        return id;
    }

    String perspective() {
        return display.syncCall(workbench::perspective);
    }

    /** Has the census count this bundle's class loader for as long as it is alive. */
    boolean track(String symbolicName) {
        Bundle bundle = Stream.of(context.getBundles())
                .filter(each -> symbolicName.equals(each.getSymbolicName()))
                .findAny()
                .orElseThrow();
        return loaders.add(new WeakReference<>(bundle.adapt(BundleWiring.class).getClassLoader()));
    }

    /** The replaced bundles' class loaders that are alive, the threads, and SWT's widgets, images, fonts and so on. */
    String census() throws IllegalAccessException {
        int handles = display.syncCall(() -> widgets().size() + display.getDeviceData().objects.length);
        System.gc();
        loaders.removeIf(loader -> loader.refersTo(null));
        return loaders.size() + " " + Thread.getAllStackTraces().size() + " " + handles;
    }

    /** Plays for Black, and waits for the answer. Returns the number of stones. */
    int move() throws InterruptedException {
        return awaitReply(play());
    }

    /** Plays for Black, replaces the AI while it thinks, and waits for its successor's answer. */
    int replaceMidSearch(Path jar) throws InterruptedException {
        int stones = play();
        await(now -> now.thought().filter(thought -> thought.nodes() == stones).isPresent());
        Plugins plugins = context.getService(context.getServiceReference(Plugins.class));
        track("test.swapped");
        plugins.install(jar).value();
        return awaitReply(stones);
    }

    /** Takes back every move, so that the same game can go on for ever. */
    int rewind() {
        Game game = game();
        game.change(settings -> settings.takeBackLimit(OptionalInt.empty()))
                .join()
                .value();
        while (game.snapshot().state().actionCount() > 0) {
            game.takeBack(Seat.FIRST).join().value();
        }
        return game.snapshot().state().board().stoneCount();
    }

    /** Black keeps to the points of a pattern that has no five, and the AI to the others. */
    private int play() throws InterruptedException {
        Snapshot due = await(now -> now.personToAct().isPresent());
        Point point = due.state().board().vacantPoints().stream()
                .filter(vacant -> (vacant.column() / 2 + vacant.row()) % 2 == 0)
                .findFirst()
                .orElseThrow();
        game().act(Seat.FIRST, due.token(), Action.place(point)).join().value();
        return due.state().board().stoneCount() + 1;
    }

    private int awaitReply(int stones) throws InterruptedException {
        return await(now -> now.state().board().stoneCount() > stones)
                .state()
                .board()
                .stoneCount();
    }

    /** The test gives up if this never returns. */
    private Snapshot await(Predicate<Snapshot> wanted) throws InterruptedException {
        Game game = game();
        for (Snapshot now = game.snapshot(); ; now = game.snapshot()) {
            if (wanted.test(now)) {
                return now;
            }
            Thread.sleep(1);
        }
    }

    private Game game() {
        return display.syncCall(() -> workbench.game().orElseThrow());
    }

    private List<Widget> widgets() throws IllegalAccessException {
        return Stream.of((Widget[]) widgetTable.get(display))
                .filter(Objects::nonNull)
                .toList();
    }
}
