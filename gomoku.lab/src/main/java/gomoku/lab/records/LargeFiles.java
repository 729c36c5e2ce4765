package gomoku.lab.records;

import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.engine.Standalone;
import gomoku.records.RecordService;
import gomoku.records.tree.Limits;
import gomoku.rules.renju.Renju;
import gomoku.testkit.product.Product;
import gomoku.testkit.product.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Times {@code gomoku judge} and {@code gomoku convert} of the package on large libraries, on a large collection and on
 * files beyond the limits, from the start of the process to its end. The peak memory is that of the whole process; it
 * needs GNU time. Files that are named as arguments are timed in place of those.
 */
public final class LargeFiles {
    private static final Path GNU_TIME = Path.of("/usr/bin/time");
    private static final int GAMES = 150_000;
    private static final int MOVES_OF_A_GAME = 12;

    private LargeFiles() {}

    /** The files stay beside the package, in {@code large-files}. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Product.built().resolveSibling("large-files"));
        try (Standalone engine = new Standalone(folder.resolve("home")).add(new Renju());
                Product product = Product.in(folder)) {
            for (String file : arguments) {
                String name = Path.of(file).getFileName().toString();
                Files.copy(Path.of(file), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
                report(product, "judge " + name, 0);
                report(product, "convert " + name + " out.sgf", 0);
                report(product, "judge out.sgf", 0);
                report(product, "convert " + name + " out.lib", 0);
            }
            if (arguments.length == 0) {
                Records records = RecordService.standalone(engine.boards());
                libraries(records, engine.boards(), product, folder);
                beyondTheLimits(product, folder);
            }
        }
    }

    private static void libraries(Records records, BoardService boards, Product product, Path folder)
            throws IOException {
        for (int nodes : List.of(100, 1_100_000, 11_000_000)) {
            List<GameRecord> library = List.of(Library.of(nodes, boards));
            for (String name : List.of(nodes + ".lib", nodes + ".sgf")) {
                records.write(library, folder.resolve(name)).value();
                report(product, "judge " + name, 0);
            }
        }
        for (int games : List.of(GAMES / 10, GAMES)) {
            records.write(
                            Collections.nCopies(games, Library.of(MOVES_OF_A_GAME, boards)),
                            folder.resolve(games + "-games.sgf"))
                    .value();
            report(product, "judge " + games + "-games.sgf --game " + games, 0);
        }
    }

    private static void beyondTheLimits(Product product, Path folder) throws IOException {
        byte[] start = Arrays.copyOf(Files.readAllBytes(folder.resolve("100.lib")), 20);
        Files.write(folder.resolve("too-many-nodes.lib"), Arrays.copyOf(start, 2 * Limits.NODES + 100));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("too-large.gz")))) {
            byte[] megabyte = new byte[1 << 20];
            for (int i = 0; i < 2 * (Limits.BYTES >> 20); i++) {
                out.write(megabyte);
            }
        }
        report(product, "judge too-many-nodes.lib", 1);
        report(product, "judge too-large.gz", 1);
    }

    private static void report(Product product, String command, int status) throws IOException {
        String launcher = product.launcher("gomoku").toString();
        Stream<String> timed = Stream.concat(Stream.of("--format=%e %U %S %M", launcher), words(command));
        Run run = product.launch(GNU_TIME, timed.toArray(String[]::new));
        run.handle().onExit().join();
        if (run.exitStatus() != status) {
            throw new IllegalStateException("The file did not open, or was not refused: " + run);
        }
        List<String> lines = run.err().lines().toList();
        String last = lines.get(lines.size() - 1);
        double[] figures = words(last).mapToDouble(Double::parseDouble).toArray();
        System.out.printf(
                Locale.ROOT,
                "%-42s %5.2f s, %5.2f s of processor time, %4.0f MB%n",
                command,
                figures[0],
                figures[1] + figures[2],
                figures[3] / 1024);
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.split(" "));
    }
}
