package gomoku.api.baseline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines of a released {@link Surface}, and how a later one may differ from them. */
record Baseline(Set<String> lines) {
    static final String VERSION = " version ";

    private static final String HEADING = """
            # The API as it was last released. The build fails if a line no longer holds.
            # See "The API" in docs/architecture.md for the command that writes this file.
            """;

    static Baseline read(Path file) throws IOException {
        return new Baseline(Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.toCollection(TreeSet::new)));
    }

    void write(Path file) throws IOException {
        Files.writeString(file, HEADING + String.join("\n", lines) + "\n");
    }

    /** The promises that no longer hold. */
    List<String> brokenBy(Set<String> now) {
        return lines.stream()
                .filter(line -> !now.contains(line))
                .filter(line -> !line.contains(VERSION) || !isRaised(packageOf(line), now, 3))
                .toList();
    }

    /** What is new in a released package whose minor version has not been raised. */
    List<String> unversionedIn(Set<String> now) {
        return now.stream()
                .filter(line -> !lines.contains(line) && !line.contains(VERSION))
                .filter(line -> version(packageOf(line), lines).isPresent() && !isRaised(packageOf(line), now, 2))
                .toList();
    }

    /** Whether the first so many numbers are higher. The major one must stay, since plug-ins import below the next. */
    private boolean isRaised(String name, Set<String> now, int numbers) {
        int[] before = version(name, lines).orElseThrow();
        return version(name, now)
                .filter(after -> after[0] == before[0] && Arrays.compare(after, 0, numbers, before, 0, numbers) > 0)
                .isPresent();
    }

    private static Optional<int[]> version(String name, Set<String> surface) {
        return surface.stream()
                .filter(line -> line.startsWith(name + VERSION))
                .map(line -> Stream.of(line.substring((name + VERSION).length()).split("\\."))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .findAny();
    }

    private static String packageOf(String line) {
        return line.replaceFirst("(\\.[A-Z]| ).*", "");
    }
}
