package gomoku.lab.window;

import gomoku.api.ui.ViewProvider;
import gomoku.testkit.Await;
import gomoku.testkit.Scratch;
import gomoku.testkit.product.PluginJar;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * How long the SWT thread stays busy while an AI thinks: {@code gomoku.lab/run window.BusyThread [SECONDS]}.
 *
 * <p>The full-strength AI plays itself in the packaged window, with clocks running and the mouse moving over the
 * board. A plug-in keeps one task waiting in the SWT thread's queue. The wait of that task bounds every stretch of
 * work from above, and includes any time in which the system gave the thread no processor. The processor time that
 * the thread used between two tasks leaves that out.
 */
public final class BusyThread {
    private static final int TARGET_MILLIS = 50;
    private static final int USUAL_SECONDS = 60;
    private static final Pattern SAMPLE = Pattern.compile("(?m)^(\\d+) (\\d+) (\\d+)$");

    /** Starts to measure when it is told to by a file, which is after the window's first paint. */
    private static final String PROBE = """
            package probe;
            import gomoku.api.game.*;
            import gomoku.api.ui.*;
            import java.nio.file.*;
            import java.util.concurrent.CompletableFuture;
            public class Probe implements ViewProvider {
                private long moves;
                private long token;
                public String id() { return "probe"; }
                public String title() { return "Probe"; }
                public boolean opensAtStart() { return true; }
                public int order() { return Integer.MAX_VALUE; }
                public void open(ViewSite site) {
                    site.onSnapshot(game -> {
                        moves += game.token() == token ? 0 : 1;
                        token = game.token();
                    });
                    Thread thread = new Thread(() -> measure(site));
                    thread.setDaemon(true);
                    thread.start();
                }
                private void measure(ViewSite site) {
                    var threads = java.lang.management.ManagementFactory.getThreadMXBean();
                    StringBuilder samples = new StringBuilder();
                    try {
                        while (!Files.exists(Path.of("begin"))) { Thread.sleep(10); }
                        long used = -1;
                        while (!Files.exists(Path.of("end"))) {
                            CompletableFuture<long[]> ran = new CompletableFuture<>();
                            long posted = System.nanoTime();
                            site.post(() -> ran.complete(new long[] {System.nanoTime(), threads.getCurrentThreadCpuTime(), moves}));
                            long[] seen = ran.get();
                            samples.append(seen[0] - posted).append(' ').append(used < 0 ? 0 : seen[1] - used)
                                    .append(' ').append(seen[2]).append('\\n');
                            used = seen[1];
                            Thread.sleep(1);
                        }
                        Files.move(Files.writeString(Path.of("part"), samples), Path.of("samples"));
                    } catch (Exception failure) {
                        failure.printStackTrace();
                    }
                }
            }
            """;

    private BusyThread() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Duration length = Duration.ofSeconds(arguments.length == 0 ? USUAL_SECONDS : Integer.parseInt(arguments[0]));
        try (Scratch scratch = new Scratch();
                Screen screen = new Screen(scratch.folder());
                Product product = Product.in(scratch.folder()).on(screen)) {
            new PluginJar("probe", "1.0.0")
                    .component(ViewProvider.class, PROBE)
                    .writeTo(product.plugins().resolve("probe.jar"));
            product.start(
                    "--black",
                    "minimax",
                    "--white",
                    "minimax",
                    "--rule",
                    "renju",
                    "--clock",
                    "30m",
                    "--move-time",
                    "500ms");
            String window = screen.awaitWindow("Gomoku");
            // The window has been drawn, and has the keyboard, once it answers a key.
            screen.press(window, "ctrl+p");
            screen.awaitWindow("Paused");
            Files.createFile(scratch.folder().resolve("begin"));
            screen.press(window, "ctrl+p");
            watch(screen, window, length);
            Files.createFile(scratch.folder().resolve("end"));
            Await.until("the samples", () -> Files.exists(scratch.folder().resolve("samples")));
            report(Files.readString(scratch.folder().resolve("samples")));
        }
    }

    private static void watch(Screen screen, String window, Duration length) throws IOException, InterruptedException {
        Random random = new Random(1);
        long start = System.nanoTime();
        while (System.nanoTime() - start < length.toNanos()) {
            screen.xdotool(
                    "mousemove",
                    "--window",
                    window,
                    String.valueOf(100 + random.nextInt(500)),
                    String.valueOf(100 + random.nextInt(500)));
            if (screen.title(window).matches(".*(wins|Draw).*")) {
                screen.press(window, "ctrl+shift+n");
            }
            Thread.sleep(200);
        }
    }

    private static void report(String samples) {
        long[] moves = column(samples, 3);
        System.out.println(moves.length + " samples over " + (moves[moves.length - 1] - moves[0]) + " moves");
        print("wait for the SWT thread", column(samples, 1));
        print("its processor time", column(samples, 2));
    }

    private static long[] column(String samples, int group) {
        return SAMPLE.matcher(samples)
                .results()
                .mapToLong(sample -> Long.parseLong(sample.group(group)))
                .sorted()
                .toArray();
    }

    private static void print(String what, long[] nanos) {
        System.out.printf(
                Locale.ROOT,
                "%-24s median %5.1f  p99.9 %5.1f  worst %5.1f ms;  over %d ms: %d%n",
                what,
                nanos[nanos.length / 2] / 1e6,
                nanos[(int) (nanos.length * 0.999)] / 1e6,
                nanos[nanos.length - 1] / 1e6,
                TARGET_MILLIS,
                LongStream.of(nanos).filter(time -> time > TARGET_MILLIS * 1e6).count());
    }
}
