package gomoku.ui.console;

import gomoku.support.Printable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Plain text in UTF-8, for scripts and for terminals that cannot move their cursor. */
final class PipedConsole implements Console {
    private static final int LONGEST_LINE = 4096;

    private final BufferedReader in;
    private final PrintStream out;
    private final PrintStream err;
    private boolean afterCarriageReturn;

    PipedConsole(InputStream in, PrintStream out, PrintStream err) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = out;
        this.err = err;
    }

    @Override
    public boolean isInteractive() {
        return false;
    }

    /** The input counts as ended when nobody reads the output any more, as in {@code yes | gomoku play | head}. */
    @Override
    public Optional<String> readLine() {
        try {
            return out.checkError() ? Optional.empty() : readBoundedLine();
        } catch (IOException e) {
            remark("The input cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }

    private Optional<String> readBoundedLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0; next = in.read()) {
            boolean endsTheLineBefore = next == '\n' && afterCarriageReturn;
            afterCarriageReturn = next == '\r';
            if (endsTheLineBefore) {
                continue;
            }
            if (next == '\n' || next == '\r') {
                return Optional.of(line.toString());
            }
            if (line.length() < LONGEST_LINE) {
                line.append((char) next);
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }

    @Override
    public void say(String line) {
        out.println(Printable.line(line));
    }

    @Override
    public void remark(String line) {
        err.println(Printable.line(line));
    }

    @Override
    public void draw(TextBoard board) {
        board.plain().forEach(out::println);
    }

    @Override
    public void close() {
        out.flush();
    }
}
