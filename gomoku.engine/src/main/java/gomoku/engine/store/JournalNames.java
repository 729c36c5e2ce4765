package gomoku.engine.store;

import java.nio.file.Path;
import java.text.ParsePosition;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;

/** A journal is named after the local time at which its game began, which copying the file does not change. */
final class JournalNames {
    static final String EXTENSION = ".journal";

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT);

    private JournalNames() {}

    static String next() {
        return TIME.format(LocalDateTime.now(ZoneId.systemDefault())) + "-"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()) + EXTENSION;
    }

    /** For a file that the user has renamed, the time of its last change. */
    static LocalDateTime begun(Path journal) {
        try {
            return LocalDateTime.from(TIME.parse(journal.toFile().getName(), new ParsePosition(0)));
        } catch (DateTimeParseException renamed) {
            return LocalDateTime.ofInstant(
                    Instant.ofEpochMilli(journal.toFile().lastModified()), ZoneId.systemDefault());
        }
    }
}
