package gomoku.records;

import gomoku.api.format.EarlierVersion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The earlier versions of files. Each file has a folder, which holds its path and copies that are named by their time. */
final class Versions {
    static final int MOST_OF_ONE_FILE = 20;

    private static final int MOST_IN_ALL = 500;
    private static final long MOST_BYTES = 256L << 20;
    private static final String ORIGIN = "path.txt";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSSSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private record Version(Path file, Instant replacedAt, Path copy) implements EarlierVersion {}

    private final Path folder;

    Versions(Path folder) {
        this.folder = folder;
    }

    /** Copies a file that is about to be replaced. {@link #settle} must follow. */
    Path keep(Path file) throws IOException {
        Path real = file.toRealPath();
        Path own = Files.createDirectories(
                folder.resolve(UUID.nameUUIDFromBytes(real.toString().getBytes(StandardCharsets.UTF_8))
                        .toString()));
        if (own.resolve(ORIGIN).toFile().length() == 0) {
            Files.writeString(own.resolve(ORIGIN), real.toString());
        }
        String extension = String.valueOf(file.getFileName()).replaceFirst("^[^.]*", "");
        Path copy = own.resolve(TIME.format(Instant.now()) + extension);
        // It keeps the file's permissions, so that a private file stays private.
        Path draft = Files.copy(real, own.resolve("draft"), StandardCopyOption.REPLACE_EXISTING);
        return Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Drops the copy if the file is still the same, and else the oldest versions that are past the limits. */
    void settle(Path copy, Path file) {
        try {
            if (Files.mismatch(copy, file) < 0) {
                delete(copy);
                return;
            }
            Map<Path, Integer> counts = new HashMap<>();
            int count = 0;
            long bytes = 0;
            for (EarlierVersion version : list()) {
                long size = version.copy().toFile().length();
                boolean fits = counts.merge(version.file(), 1, Integer::sum) <= MOST_OF_ONE_FILE
                        && count < MOST_IN_ALL
                        && bytes + size <= MOST_BYTES;
                if (fits || version.copy().equals(copy)) {
                    count++;
                    bytes += size;
                } else {
                    delete(version.copy());
                }
            }
        } catch (IOException e) {
            // The save itself is not affected, and the next one tidies up.
        }
    }

    /** The newest first. */
    List<EarlierVersion> list() {
        return childrenOf(folder)
                .flatMap(Versions::versionsIn)
                .sorted(Comparator.comparing(EarlierVersion::replacedAt).reversed())
                .toList();
    }

    private static Stream<EarlierVersion> versionsIn(Path own) {
        try {
            Path file = Path.of(Files.readString(own.resolve(ORIGIN)));
            return childrenOf(own).flatMap(copy -> timeOf(copy).map(time -> new Version(file, time, copy)).stream());
        } catch (IOException | InvalidPathException notOurs) {
            return Stream.empty();
        }
    }

    private static Optional<Instant> timeOf(Path copy) {
        try {
            return Optional.of(TIME.parse(String.valueOf(copy.getFileName()).replaceFirst("\\..*", ""), Instant::from));
        } catch (DateTimeParseException noCopy) {
            return Optional.empty();
        }
    }

    private static void delete(Path copy) throws IOException {
        Files.deleteIfExists(copy);
        Path own = Objects.requireNonNull(copy.getParent());
        if (childrenOf(own).count() == 1) {
            Files.delete(own.resolve(ORIGIN));
            Files.delete(own);
        }
    }

    private static Stream<Path> childrenOf(Path parent) {
        return Stream.ofNullable(parent.toFile().list()).flatMap(Stream::of).map(parent::resolve);
    }
}
