package gomoku.runtime.window.driver;

import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/**
 * A plug-in through which a test reaches inside the window's process. It takes one command a line on standard input,
 * and answers each with one line on standard output.
 */
public final class Driver implements BundleActivator, ViewProvider {
    private BundleContext context;

    @Override
    public void start(BundleContext own) {
        context = own;
        context.registerService(ViewProvider.class, this, null);
    }

    @Override
    public void stop(BundleContext own) {}

    @Override
    public String id() {
        return "driver";
    }

    @Override
    public String title() {
        return "Driver";
    }

    @Override
    public Place place() {
        return Place.FOOTER;
    }

    @Override
    public void open(ViewSite site) {
        Inside inside = new Inside(context, site.workbench());
        Thread reader = new Thread(() -> serve(inside), "driver");
        reader.setDaemon(true);
        reader.start();
    }

    private static void serve(Inside inside) {
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> {
                    try {
                        out.println(answer(inside, line));
                    } catch (InterruptedException | ReflectiveOperationException | RuntimeException e) {
                        out.println("failed: " + e);
                    }
                });
    }

    private static Object answer(Inside inside, String line) throws InterruptedException, ReflectiveOperationException {
        String[] words = line.split(" ", 2);
        return switch (words[0]) {
            case "labels" -> inside.labels();
            case "typing" -> inside.isTyping();
            case "place" -> inside.placeOf(words[1]);
            case "perspective" -> inside.perspective();
            case "track" -> inside.track(words[1]);
            case "show" -> inside.showView(words[1]);
            case "census" -> inside.census();
            case "rewind" -> inside.rewind();
            case "move" -> inside.move();
            case "replace" -> inside.replaceMidSearch(Path.of(words[1]));
            default -> throw new IllegalArgumentException(line);
        };
    }
}
