package gomoku.lab.study;

import gomoku.api.board.Symmetry;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.engine.Standalone;
import gomoku.lab.runtime.Samples;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.renju.Renju;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.TreeLayout;
import gomoku.study.trees.CommentSearch;
import gomoku.study.trees.Nodes;
import gomoku.study.trees.RecordMerge;
import gomoku.study.trees.Rotation;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;

/** Times a study of the library that is named, without its widgets. The peak memory is the process's, on Linux. */
public final class LargeTreeFigures {
    private static final int STEPS = 2_000;
    private static final int FRAME_MILLIS = 16;

    private LargeTreeFigures() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            throw new IllegalArgumentException("Name one library, such as a RenLib file.");
        }
        try (Scratch scratch = new Scratch();
                Standalone engine =
                        new Standalone(scratch.folder()).add(new Renju(), new Freestyle(), new Standard())) {
            Notebook notebook = timed("Open", () -> {
                GameRecord library = RecordService.standalone(engine.boards())
                        .read(Path.of(arguments[0]), ReadOptions.DEFAULTS)
                        .value()
                        .get(0)
                        .record();
                Notebook opened = new Notebook(engine.boards(), library, refusal -> {}, () -> {});
                show(opened);
                return opened;
            });
            GameRecord library = notebook.record();
            System.out.printf(Locale.ROOT, "%,d nodes%n", Nodes.count(library.root()) - 1);
            browse(notebook);
            timed("Search all comments", () -> CommentSearch.find(library.root(), "no such words", () -> false));
            GameRecord turned = timed("Rotate", () -> new Rotation(Symmetry.CLOCKWISE, library.size()).apply(library));
            RecordMerge merge = new RecordMerge(library, engine.boards());
            timed("Merge the rotated copy", () -> merge.add(turned));
            System.out.println(merge.added() + " nodes added");
        }
    }

    /** Walks random lines from the start to their ends, borrowed moves included. */
    private static void browse(Notebook notebook) {
        Random random = new Random(1);
        Samples samples = new Samples("Step, find the transpositions and lay out", "ms", FRAME_MILLIS);
        for (int step = 0; step < STEPS; step++) {
            var moves = notebook.transpositions().moves();
            long start = System.nanoTime();
            if (moves.isEmpty()) {
                notebook.toStart();
            } else {
                notebook.play(moves.get(random.nextInt(moves.size())).point().orElseThrow(), false);
            }
            show(notebook);
            samples.addTime(start, System.nanoTime());
        }
        System.out.println(samples);
    }

    private static void show(Notebook notebook) {
        var unusedMarks = notebook.transpositions().marks();
        var unusedCell = new TreeLayout(notebook).current();
    }

    private static <T> T timed(String what, Supplier<T> work) {
        long start = System.nanoTime();
        Duration before = processorTime();
        T result = work.get();
        System.out.printf(
                Locale.ROOT,
                "%-24s %5.2f s, %5.2f s of processor time, peak so far %s%n",
                what,
                (System.nanoTime() - start) / 1e9,
                processorTime().minus(before).toMillis() / 1e3,
                peakMemory());
        return result;
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static String peakMemory() {
        try {
            return Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .map(line -> Long.parseLong(line.replaceAll("[^0-9]", "")) / 1024 + " MB")
                    .findFirst()
                    .orElseThrow();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
