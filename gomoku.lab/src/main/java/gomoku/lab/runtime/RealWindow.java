package gomoku.lab.runtime;

import gomoku.api.game.SavedGame;
import gomoku.engine.Standalone;
import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.Screen;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The packaged product's window under Xvfb, with a new home and so with the default settings. */
final class RealWindow {
    private static final int STARTS = 10;
    private static final int MILLIS_TO_ARCHIVE = 15_000;
    private static final int SESSIONS = 2;
    private static final int CLICKS = 40;
    private static final int MILLIS_PER_CLICK = 1200;

    /** A row of the screen that crosses the board, and how much of it the board takes at the least. */
    private static final int BOARD_ROW = 500;

    private static final int LEAST_BOARD_WIDTH = 300;

    private RealWindow() {}

    static Samples startUp(Path scratch) throws IOException {
        Samples times = new Samples("launch to painted board", "ms", 2500);
        try (Screen screen = new Screen(scratch)) {
            for (int round = 0; round < STARTS; round++) {
                Await.until("an empty screen", () -> wood(screen).getCount() == 0);
                try (Product product = newProduct(scratch, screen)) {
                    long start = System.nanoTime();
                    product.start();
                    awaitBoard(screen);
                    times.addTime(start, System.nanoTime());
                }
            }
        }
        return times;
    }

    /** An unpacked package, in one home. The first start is left open so that it can make its class archive. */
    static Samples startUp(Path scratch, Path launcher) throws IOException, InterruptedException {
        Samples times = new Samples("launch to painted board, " + launcher, "ms", 2500);
        try (Screen screen = new Screen(scratch);
                Product product = newProduct(scratch, screen)) {
            for (int round = 0; round <= STARTS; round++) {
                Await.until("an empty screen", () -> wood(screen).getCount() == 0);
                long start = System.nanoTime();
                Run run = product.launch(launcher);
                awaitBoard(screen);
                if (round == 0) {
                    System.err.println("  the first start: " + (System.nanoTime() - start) / 1_000_000 + " ms");
                    Thread.sleep(MILLIS_TO_ARCHIVE);
                } else {
                    times.addTime(start, System.nanoTime());
                }
                run.terminate();
            }
        }
        return times;
    }

    /** Clicks around the middle of the board, asks for a rematch whenever a game has ended, and reads the peak. */
    static Samples memory(Path scratch) throws IOException, InterruptedException {
        Samples peaks = new Samples("peak resident size in the window", "MB", 300);
        Random random = new Random(1);
        try (Screen screen = new Screen(scratch)) {
            for (int round = 0; round < SESSIONS; round++) {
                try (Product product = newProduct(scratch, screen)) {
                    Run run = product.start();
                    String window = screen.awaitWindow("Gomoku");
                    IntSummaryStatistics board = awaitBoard(screen);
                    int reach = (board.getMax() - board.getMin()) / 4;
                    for (int click = 0; click < CLICKS; click++) {
                        screen.click(
                                (int) board.getAverage() + random.nextInt(-reach, reach),
                                BOARD_ROW + random.nextInt(-reach, reach));
                        Thread.sleep(MILLIS_PER_CLICK);
                        screen.press(window, "ctrl+r");
                    }
                    peaks.add(peakMegabytes(run));
                    run.terminate();
                    reportGames(product.home());
                }
            }
        }
        return peaks;
    }

    private static Product newProduct(Path scratch, Screen screen) throws IOException {
        return Product.in(Files.createTempDirectory(scratch, "run")).on(screen);
    }

    private static IntSummaryStatistics awaitBoard(Screen screen) {
        return Await.promptly("the board", () -> wood(screen), columns -> columns.getCount() >= LEAST_BOARD_WIDTH);
    }

    /** The columns in which the row shows a warm, light colour. */
    private static IntSummaryStatistics wood(Screen screen) throws IOException {
        int[] row = screen.row(BOARD_ROW);
        return IntStream.range(0, row.length)
                .filter(x -> {
                    Color colour = new Color(row[x]);
                    return colour.getRed() > 160 && colour.getRed() > colour.getBlue() + 60;
                })
                .summaryStatistics();
    }

    private static double peakMegabytes(Run run) throws IOException {
        Matcher peak = Pattern.compile("VmHWM:\\s+(\\d+) kB")
                .matcher(Files.readString(
                        Path.of("/proc", String.valueOf(run.handle().pid()), "status")));
        return peak.results()
                        .mapToLong(found -> Long.parseLong(found.group(1)))
                        .findFirst()
                        .orElseThrow()
                * 1024
                / 1e6;
    }

    /** Shows that the clicks were moves. */
    private static void reportGames(Path home) {
        try (Standalone engine = new Standalone(home)) {
            List<SavedGame> games = engine.autosaves().recent();
            if (games.isEmpty()) {
                throw new IllegalStateException("The clicks finished no game");
            }
            games.forEach(game -> System.err.println("  played: " + game.summary()));
        }
    }
}
