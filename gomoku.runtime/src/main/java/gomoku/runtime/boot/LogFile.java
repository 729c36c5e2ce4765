package gomoku.runtime.boot;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/**
 * Appends lines to {@code logs/gomoku.log}, each with the time and the process, since instances share the file. A full
 * log becomes {@code gomoku.old.log}, and the new one names the versions again. A log that cannot be written is done
 * without.
 */
final class LogFile extends OutputStream {
    static final int MAX_BYTES = 1 << 20;
    private static final int MAX_LINE_BYTES = 8 << 10;

    private final Path file;
    private final String version;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private boolean introduced;

    LogFile(Path home, String version) {
        this.file = home.resolve("logs").resolve("gomoku.log");
        this.version = version;
    }

    @Override
    public synchronized void write(int value) {
        if (value != '\n' && value != '\r') {
            line.write(value);
        }
        if (value == '\n' || line.size() >= MAX_LINE_BYTES) {
            append(line.toString(StandardCharsets.UTF_8));
            line.reset();
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            write(bytes[i]);
        }
    }

    private void append(String text) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            if (file.toFile().length() > MAX_BYTES) {
                Files.move(file, file.resolveSibling("gomoku.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            String entries = (introduced && Files.exists(file) ? "" : entry(introduction())) + entry(text);
            // Unlike a channel, this stream also works on a thread that has been interrupted.
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(entries.getBytes(StandardCharsets.UTF_8));
            }
            introduced = true;
        } catch (IOException unwritable) {
            // There is nowhere left to report it, and the game goes on without a log.
        }
    }

    private String introduction() {
        return "Gomoku " + version + ", Java " + Runtime.version() + " (" + System.getProperty("java.vendor") + "), "
                + System.getProperty("os.name") + " " + System.getProperty("os.version") + " "
                + System.getProperty("os.arch") + ", " + Locale.getDefault().toLanguageTag() + ", "
                + System.getProperty("native.encoding");
    }

    private static String entry(String text) {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS) + " ["
                + ProcessHandle.current().pid() + "] " + text + System.lineSeparator();
    }
}
