package gomoku.engine.app;

import gomoku.support.Encodings;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The lines of standard input that are not blank, in UTF-8 or, after its byte-order mark, UTF-16. */
final class InputLines {
    private final Reader reader;
    private final int longest;

    /** A line longer than {@code longest} is cut to one character more, so that it can be refused without being kept. */
    InputLines(InputStream in, int longest) throws IOException {
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        Charset charset = Encodings.marked(bytes.readNBytes(2)).orElse(StandardCharsets.UTF_8);
        bytes.reset();
        reader = new BufferedReader(new InputStreamReader(bytes, charset));
        this.longest = longest;
    }

    Optional<String> next() throws IOException {
        StringBuilder line = new StringBuilder();
        while (true) {
            int character = reader.read();
            if (character == -1 || character == '\n' || character == '\r') {
                String text = line.length() > longest
                        ? line.toString()
                        : line.toString().strip();
                if (!text.isEmpty() || character == -1) {
                    return Optional.of(text).filter(found -> !found.isEmpty());
                }
                line.setLength(0);
            } else if (character != '\uFEFF' && line.length() <= longest) {
                line.append((char) character);
            }
        }
    }
}
