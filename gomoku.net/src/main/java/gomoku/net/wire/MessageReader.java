package gomoku.net.wire;

import static gomoku.api.text.Text.tr;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.nio.charset.StandardCharsets;

/** Cuts a stream into messages, and holds no more than one of them. */
public final class MessageReader {
    public static final int LONGEST_MESSAGE = 32 * 1024;

    private final InputStream in;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    public MessageReader(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    public Message next() throws IOException {
        line.reset();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next == -1) {
                throw new EOFException(tr("the connection was closed"));
            }
            if (line.size() == LONGEST_MESSAGE) {
                throw new ProtocolException(tr("a message is longer than {0} bytes", LONGEST_MESSAGE));
            }
            line.write(next);
        }
        return Message.parse(line.toString(StandardCharsets.UTF_8));
    }
}
