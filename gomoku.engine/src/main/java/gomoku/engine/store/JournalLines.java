package gomoku.engine.store;

import com.google.gson.JsonObject;
import gomoku.api.text.Text;
import gomoku.support.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The complete lines of a journal, and how far they reach. */
final class JournalLines {
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int at;
    private int filled;
    private long consumed;
    private int number;

    JournalLines(InputStream in) {
        this.in = in;
    }

    /** The next line that is not blank. */
    Optional<JsonObject> next() throws IOException {
        while (readLine()) {
            String text = line.toString(StandardCharsets.UTF_8);
            if (!text.isBlank()) {
                return Optional.of(Json.parse(text));
            }
        }
        return Optional.empty();
    }

    /** Returns whether there were so many. */
    boolean skip(int count) throws IOException {
        for (int skipped = 0; skipped < count; skipped++) {
            if (!readLine()) {
                return false;
            }
        }
        return true;
    }

    /** The bytes up to the end of the last complete line. */
    long consumed() {
        return consumed;
    }

    Text blame(RuntimeException malformed) {
        return blame(Json.complaint(malformed, true));
    }

    Text blame(Text cause) {
        return blame(number, cause);
    }

    static Text blame(int line, Text cause) {
        return Text.of("line {0} cannot be read ({1})", line, cause);
    }

    private boolean readLine() throws IOException {
        line.reset();
        while (at < filled || refill()) {
            int start = at;
            boolean isComplete = false;
            while (at < filled && !isComplete) {
                isComplete = buffer[at++] == '\n';
            }
            line.write(buffer, start, at - start);
            if (isComplete) {
                consumed += line.size();
                number++;
                return true;
            }
        }
        return false;
    }

    private boolean refill() throws IOException {
        at = 0;
        filled = in.read(buffer);
        return filled > 0;
    }
}
