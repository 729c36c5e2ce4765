package gomoku.gomocup.protocol;

import gomoku.support.Printable;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Reads lines that end in CR LF, LF or a lone CR. It skips blank ones and cuts long ones, so its memory is bounded. */
public final class LineReader {
    private static final int LONGEST_LINE = 8192;

    private final InputStream in;
    private final byte[] line = new byte[LONGEST_LINE];
    private final AtomicLong bytesRead = new AtomicLong();

    public LineReader(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** The next line, with single spaces and no control codes; empty at the end of the input. */
    public Optional<String> next() throws IOException {
        int length = 0;
        for (int next = in.read(); next >= 0; next = in.read()) {
            bytesRead.incrementAndGet();
            if (next == '\r' || next == '\n') {
                String text = text(length);
                if (!text.isEmpty()) {
                    return Optional.of(text);
                }
                length = 0;
            } else if (length < line.length) {
                line[length++] = (byte) next;
            }
        }
        return Optional.of(text(length)).filter(last -> !last.isEmpty());
    }

    /** Counts what is skipped and cut as well. Any thread may ask. */
    public long bytesRead() {
        return bytesRead.get();
    }

    private String text(int length) {
        return length == 0 ? "" : Printable.words(new String(line, 0, length, StandardCharsets.UTF_8));
    }
}
