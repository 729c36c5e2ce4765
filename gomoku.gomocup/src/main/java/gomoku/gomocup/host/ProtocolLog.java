package gomoku.gomocup.host;

import gomoku.gomocup.process.EngineProcess;
import gomoku.gomocup.process.EngineSpec;
import gomoku.gomocup.protocol.ProtocolLine;
import gomoku.support.Printable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The latest lines between us and an engine. A flood is cut out of its middle, so that what led to it is kept. */
final class ProtocolLog {
    private static final int MOST_ENTRIES = 2000;
    private static final int KEPT_OF_A_RUN = 40;
    private static final int MOST_FILES = 50;
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private record Entry(long millis, char mark, String text) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%9.3f %c %s", millis / 1000.0, mark, text);
        }
    }

    private final long start = System.nanoTime();
    private final Deque<Entry> entries = new ArrayDeque<>();
    private final Deque<Entry> endOfRun = new ArrayDeque<>();
    private long runLength;

    void sent(String text) {
        endRun();
        add(entries, entry('>', text), MOST_ENTRIES);
    }

    void received(EngineProcess.Output output) {
        Entry entry = entry(output.isStandardError() ? '!' : '<', ProtocolLine.excerpt(output.text()));
        if (++runLength <= KEPT_OF_A_RUN) {
            add(entries, entry, MOST_ENTRIES);
        } else {
            add(endOfRun, entry, KEPT_OF_A_RUN);
        }
    }

    void note(String text) {
        endRun();
        add(entries, entry('#', Printable.words(text)), MOST_ENTRIES);
    }

    /** Writes a new file in the folder, and deletes the oldest of those there. */
    Path save(Path folder, EngineSpec engine) throws IOException {
        endRun();
        List<String> lines = new ArrayList<>();
        lines.add(Printable.words("# " + engine.program() + " " + String.join(" ", engine.arguments())));
        lines.add("# Seconds, then > to the engine, < from it, ! from its standard error, or # for a remark.");
        entries.forEach(entry -> lines.add(entry.toString()));
        Path file = Files.write(newFile(Files.createDirectories(folder)), lines);
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> others = files.filter(other -> other.toString().endsWith(".log") && !other.equals(file))
                    .sorted(Comparator.reverseOrder())
                    .toList();
            for (Path old : others.stream().skip(MOST_FILES - 1).toList()) {
                Files.deleteIfExists(old);
            }
        }
        return file;
    }

    private static Path newFile(Path folder) throws IOException {
        String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(stamp + "-" + number + ".log"));
            } catch (FileAlreadyExistsException taken) {
                // Another engine has failed in the same second.
            }
        }
    }

    private void endRun() {
        long leftOut = runLength - KEPT_OF_A_RUN - endOfRun.size();
        if (leftOut > 0) {
            add(entries, new Entry(endOfRun.getFirst().millis(), '#', leftOut + " lines left out"), MOST_ENTRIES);
        }
        endOfRun.forEach(entry -> add(entries, entry, MOST_ENTRIES));
        endOfRun.clear();
        runLength = 0;
    }

    private Entry entry(char mark, String text) {
        return new Entry(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), mark, text);
    }

    private static void add(Deque<Entry> to, Entry entry, int most) {
        if (to.size() == most) {
            to.removeFirst();
        }
        to.addLast(entry);
    }
}
