package gomoku.runtime.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Standard error. It remembers its last lines, so that a problem which a command has told is not told again. */
final class ErrorStream extends PrintStream {
    private static final int REMEMBERED = 8192;

    private final StringBuilder recent = new StringBuilder();

    ErrorStream(OutputStream out) {
        super(out, true, StandardCharsets.UTF_8);
    }

    @Override
    public synchronized void print(String text) {
        recent.append(text).delete(0, Math.max(0, recent.length() - REMEMBERED));
        super.print(text);
    }

    synchronized boolean hasSaid(String text) {
        return recent.indexOf(text) >= 0;
    }
}
