package gomoku.lab.book;

import gomoku.ai.minimax.book.BookEntry;
import gomoku.ai.minimax.book.PositionBook;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.network.Networks;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.SharedJob;
import gomoku.lab.trainer.LabCommands;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.renju.Renju;
import gomoku.support.AtomicFiles;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that builds the opening book. It goes on from where it was cut off when it is run again. */
@Command(
        name = "book.BookBuilder",
        showDefaultValues = true,
        description = "Searches the openings with the shipped networks, and writes FOLDER/openings.book.")
public final class BookBuilder implements Callable<Integer> {
    private static final RuleSet RENJU = new Renju();
    private static final List<RuleSet> SWAP_RULES = List.of(new Freestyle(), new Standard());
    private static final int LEAST_NODES = 50_000;
    private static final int MOST_NODES = 1_000_000_000;
    private static final int STARTS_PER_BATCH = 5;
    private static final int FIRST_STONES_SHARE = 20;

    private record Part(String name, RuleSet rules, Consumer<BookBatch> work) {}

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "Holds the work. Any number of processes and machines may share it.")
    Path folder = Path.of("book");

    @Option(names = "--nodes", description = "The deepest search of one position. All others are shares of it.")
    int nodes = 1_500_000;

    @Option(names = "--starts", description = "The swap starts for each rule, rounded up to fives.")
    int starts = 100;

    @Option(names = "--openings", split = ",", description = "Only these of the 26 openings, such as D4,I7.")
    List<String> openings = List.of();

    @Option(names = "--seed", description = "Fixes all that is left to chance.")
    long seed = 1;

    @Option(names = "--threads", description = "How many batches to work on at once.")
    int threads = Runtime.getRuntime().availableProcessors();

    private final PrintStream log;

    BookBuilder(PrintStream log) {
        this.log = log;
    }

    public static void main(String[] args) {
        System.exit(LabCommands.run(new BookBuilder(System.out), List.of(args), System.out, System.err));
    }

    @Override
    public Integer call() throws IOException {
        if (nodes < LEAST_NODES || nodes > MOST_NODES || starts < 0 || threads < 1) {
            throw new IllegalArgumentException("--nodes must be from " + LEAST_NODES + " to " + MOST_NODES
                    + ", --starts at least 0, and --threads at least 1.");
        }
        Map<Long, BookEntry> entries = new HashMap<>();
        work(folder, parts(), entries);
        List<Part> mainStarts = mainStarts(PositionBook.of(entries));
        // Which starts are the main ones depends on how many there are.
        work(folder.resolve("main-of-" + starts), mainStarts, entries);
        Path file = folder.resolve("openings.book");
        byte[] book = PositionBook.of(entries).bytes();
        AtomicFiles.write(file, out -> out.write(book));
        log.println(entries.size() + " positions are in " + file);
        return 0;
    }

    private void work(Path place, List<Part> parts, Map<Long, BookEntry> entries) throws IOException {
        new SharedJob(place, "part", plan())
                .run(parts.size(), threads, index -> resultOf(parts.get(index)), (index, result) -> {
                    PositionBook.read(result)
                            .entries()
                            .forEach((key, entry) -> entries.merge(key, entry, BookEntry::orDeeper));
                    log.println((index + 1) + " of " + parts.size() + ": "
                            + parts.get(index).name());
                    return true;
                });
    }

    private List<Part> mainStarts(PositionBook book) {
        List<Part> parts = new ArrayList<>();
        for (RuleSet rules : SWAP_RULES) {
            for (List<Position> group : new MainStarts(book, rules).groups()) {
                parts.add(new Part(
                        "a main start, " + rules.id(), rules, batch -> MainStarts.prepareOne(batch, group, nodes)));
            }
        }
        return parts;
    }

    private static byte[] resultOf(Part part) {
        var batch = new BookBatch(part.rules());
        part.work().accept(batch);
        return batch.bytes();
    }

    /** The starts come last, so that asking for more of them leaves the other batches their numbers. */
    private List<Part> parts() {
        List<NamedOpening> named = openings.isEmpty()
                ? NamedOpening.ALL
                : openings.stream().map(BookBuilder::opening).toList();
        List<Part> parts = new ArrayList<>();
        for (NamedOpening opening : named) {
            parts.add(new Part(opening.title(), RENJU, batch -> {
                List<Point> stones = stones(opening);
                for (int count = 0; count < stones.size(); count++) {
                    addBriefly(batch, stones.subList(0, count));
                }
                RenjuTheory.add(batch, BookBatch.after(BookBatch.EMPTY_BOARD, stones), nodes);
            }));
        }
        for (RuleSet rules : SWAP_RULES) {
            parts.add(new Part("first stones, " + rules.id(), rules, batch -> addFirstStones(batch, named)));
        }
        for (int found = 0; found < starts; found += STARTS_PER_BATCH) {
            for (RuleSet rules : SWAP_RULES) {
                long partSeed = SharedJob.seed(seed, parts.size());
                parts.add(new Part("swap starts, " + rules.id(), rules, batch -> {
                    var finder = new SwapStarts(batch, new Random(partSeed));
                    for (int i = 0; i < STARTS_PER_BATCH; i++) {
                        finder.addOne(nodes);
                    }
                }));
            }
        }
        return parts;
    }

    /** Every first stone, which is all of Swap1, and the way to each named opening. */
    private void addFirstStones(BookBatch batch, List<NamedOpening> named) {
        Position empty = BookBatch.EMPTY_BOARD;
        addBriefly(batch, List.of());
        batch.distinct(empty, empty.board().vacantPoints()).forEach(point -> addBriefly(batch, List.of(point)));
        named.stream().map(opening -> stones(opening).subList(0, 2)).distinct().forEach(two -> addBriefly(batch, two));
        named.forEach(opening -> addBriefly(batch, stones(opening)));
    }

    private void addBriefly(BookBatch batch, List<Point> stones) {
        batch.evaluateAndAdd(BookBatch.after(BookBatch.EMPTY_BOARD, stones), nodes / FIRST_STONES_SHARE);
    }

    private static List<Point> stones(NamedOpening opening) {
        return opening.stones(BookBatch.EMPTY_BOARD.board().size());
    }

    private static NamedOpening opening(String name) {
        return NamedOpening.parse(name)
                .orElseThrow(() -> new IllegalArgumentException("There is no opening " + name + "."));
    }

    private String plan() throws IOException {
        List<String> engines = new ArrayList<>();
        for (RuleSet rules : List.of(RENJU, SWAP_RULES.get(0), SWAP_RULES.get(1))) {
            Evaluation classical = Evaluations.of(rules).orElseThrow();
            engines.add(EngineConfig.of(
                            classical,
                            Networks.USUAL
                                    .file(classical.patterns().rules())
                                    .orElseThrow(() -> new IOException("There is no network for " + rules.id() + ".")))
                    .toString());
        }
        return "book of " + nodes + " nodes, seed " + seed + ", openings " + openings + ", " + engines;
    }
}
