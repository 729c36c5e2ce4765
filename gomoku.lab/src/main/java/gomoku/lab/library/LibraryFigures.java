package gomoku.lab.library;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.ReadOptions;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.StoneShape;
import gomoku.engine.Standalone;
import gomoku.lab.runtime.Samples;
import gomoku.library.LibraryService;
import gomoku.records.RecordService;
import gomoku.records.sgf.SgfFormat;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Scratch;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code LibraryFigures FILE [TIMES]} imports a file of renju games with the package, and times searches and the start.
 * Then it does the same with so many times as many generated games (default: 1), which have names and dates to filter by.
 * The peak memory needs GNU time.
 */
public final class LibraryFigures {
    private static final Path GNU_TIME = Path.of("/usr/bin/time");
    private static final String PROCESSOR_TIME = "  its processor time";
    private static final int POSITIONS = 300;
    private static final int STARTS = 5;
    private static final int PAGE = 200;
    private static final int RECENT = 8;

    private static final List<StoneShape> SHAPES = List.of(
            shape("h8 i8 j8", "g8", "k8 l8"),
            shape("h8 i9 j8 i7", "i8", ""),
            shape("h8 h9 i8 i9 j10 k7", "g7 g10 j7 j8 h11", "f6"));

    private record Usage(String output, double seconds, double processorSeconds, double megabytes) {}

    private LibraryFigures() {}

    public static void main(String[] arguments) throws IOException {
        Path real = Path.of(arguments[0]).toAbsolutePath();
        int times = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1;
        try (Scratch scratch = new Scratch();
                Product product = Product.in(scratch.folder()).withOptimisingCompiler()) {
            timeStart(product, "Start, no library");
            timeImport(product, real);
            timeStart(product, "Start, full library");
            timeSearches(product.home(), false, 50);
        }
        if (times > 0) {
            withGeneratedGames(real, times);
        }
    }

    private static void withGeneratedGames(Path real, int times) throws IOException {
        try (Scratch scratch = new Scratch();
                Standalone engine = new Standalone(scratch.folder().resolve("generator")).add(new Renju());
                Product product = Product.in(scratch.folder()).withOptimisingCompiler()) {
            GeneratedGames games = new GeneratedGames(RecordService.standalone(engine.boards())
                    .read(real, ReadOptions.DEFAULTS)
                    .value());
            // One import for each share, to show how the time grows with the library.
            for (int share = 1; share <= times; share++) {
                Path file = scratch.folder().resolve("generated-" + share + ".sgf");
                games.write(file);
                timeImport(product, file);
                Files.delete(file);
                if (share == 1 || share == times) {
                    timeSearches(product.home(), true, share == 1 ? 50 : 100);
                }
            }
        }
    }

    private static Usage measure(Product product, String... arguments) throws IOException {
        Stream<String> before =
                Stream.of("--format=%e %U %S %M", product.launcher("gomoku").toString());
        Run run = product.launch(
                GNU_TIME, Stream.concat(before, Stream.of(arguments)).toArray(String[]::new));
        run.handle().onExit().join();
        if (run.exitStatus() != 0) {
            throw new IllegalStateException("It failed: " + run);
        }
        List<String> lines = run.err().lines().toList();
        double[] figures = Stream.of(lines.get(lines.size() - 1).split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Usage(run.out().strip(), figures[0], figures[1] + figures[2], figures[3] / 1024);
    }

    private static void timeImport(Product product, Path file) throws IOException {
        Usage used = measure(product, "library", "import", file.toString());
        System.out.printf(
                Locale.ROOT,
                "%s %.1f s, %.1f s of processor time, %.0f MB resident, %d MB on disk%n",
                used.output(),
                used.seconds(),
                used.processorSeconds(),
                used.megabytes(),
                Files.size(product.home().resolve("library.db")) >> 20);
    }

    private static void timeStart(Product product, String what) throws IOException {
        Samples elapsed = new Samples(what, "ms", 2500);
        Samples processor = new Samples(PROCESSOR_TIME, "ms", 2500);
        for (int i = 0; i < STARTS; i++) {
            Usage used = measure(product, "judge", "h8");
            elapsed.addTime(0, (long) (used.seconds() * 1e9));
            processor.addTime(0, (long) (used.processorSeconds() * 1e9));
        }
        System.out.printf("%s%n%s%n", elapsed, processor);
    }

    private static void timeSearches(Path home, boolean hasNames, int target) {
        try (Standalone engine = new Standalone(home).add(new Renju());
                LibraryService library = new LibraryService(
                        engine.settings(),
                        engine.boards(),
                        engine.autosaves(),
                        RecordService.standalone(engine.boards()),
                        new SgfFormat())) {
            List<Position> positions = commonest(library);
            Map<String, IntFunction<GameFilter>> filters = hasNames
                    ? Map.of(
                            "no filter", i -> GameFilter.ALL,
                            "a player", i -> GameFilter.ALL.with(Field.PLAYER, GeneratedGames.player(i)),
                            "years and result",
                                    i -> GameFilter.ALL
                                            .with(Field.FROM, String.valueOf(1995 + i % 10))
                                            .with(Field.TO, "2023")
                                            .with(Field.RESULT, "black"))
                    : Map.of("no filter", i -> GameFilter.ALL);
            for (String name : filters.keySet().stream().sorted().toList()) {
                IntFunction<GameFilter> filter = filters.getOrDefault(name, i -> GameFilter.ALL);
                // Every tenth question is the empty board, which has the most games.
                time(
                        "Explorer, " + name,
                        target,
                        POSITIONS,
                        i -> library.explore(
                                        "renju", positions.get(i % 10 == 0 ? 0 : i % positions.size()), filter.apply(i))
                                .value());
            }
            time(
                    "Explorer and recent games",
                    target,
                    POSITIONS,
                    i -> withRecentGames(library, positions.get(i % 10 == 0 ? 0 : i % positions.size())));
            if (hasNames) {
                time(
                        "A player's games",
                        100,
                        POSITIONS,
                        i -> firstPage(library, GameFilter.ALL.with(Field.PLAYER, GeneratedGames.player(i))));
            }
            time("A local shape", 5000, SHAPES.size(), i -> firstPage(library, GameFilter.ALL.showing(SHAPES.get(i))));
        }
    }

    /** All that the Explorer view asks. */
    private static Object withRecentGames(GameLibrary library, Position position) {
        List<Integer> ids = library.find(GameFilter.ALL.reaching("renju", position), Order.DATE, true)
                .value();
        return List.of(
                library.explore("renju", position, GameFilter.ALL).value(),
                library.describe(ids.subList(0, Math.min(RECENT, ids.size()))).value());
    }

    private static Object firstPage(GameLibrary library, GameFilter filter) {
        List<Integer> ids = library.find(filter, Order.DATE, true).value();
        return library.describe(ids.subList(0, Math.min(PAGE, ids.size()))).value();
    }

    private static void time(String what, int target, int count, IntFunction<Object> question) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Samples elapsed = new Samples(what, "ms", target);
        Samples processor = new Samples(PROCESSOR_TIME, "ms", target);
        for (int i = 0; i < count; i++) {
            long start = System.nanoTime();
            long used = threads.getCurrentThreadCpuTime();
            var unused = question.apply(i);
            processor.addTime(used, threads.getCurrentThreadCpuTime());
            elapsed.addTime(start, System.nanoTime());
        }
        System.out.printf("%s%n%s%n", elapsed, processor);
    }

    /** The positions with the most games, the empty board first. */
    private static List<Position> commonest(GameLibrary library) {
        List<Position> found = new ArrayList<>();
        PriorityQueue<Map.Entry<Position, Integer>> waiting =
                new PriorityQueue<>(Map.Entry.comparingByValue(Comparator.reverseOrder()));
        waiting.add(Map.entry(Position.empty(15), 0));
        while (found.size() < POSITIONS && !waiting.isEmpty()) {
            Position position = waiting.remove().getKey();
            found.add(position);
            library.explore("renju", position, GameFilter.ALL)
                    .value()
                    .moves()
                    .forEach((move, counts) -> waiting.add(Map.entry(position.after(move), counts.games())));
        }
        return found;
    }

    private static StoneShape shape(String black, String white, String vacant) {
        return new StoneShape(points(black), points(white), points(vacant));
    }

    private static Set<Point> points(String names) {
        return Stream.of(names.split(" "))
                .flatMap(name -> Point.parse(name).stream())
                .collect(Collectors.toSet());
    }
}
