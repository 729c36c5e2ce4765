package gomoku.ui.console;

import gomoku.support.Printable;
import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** A real terminal, with JLine's editing and history. What is printed goes above the line that is being typed. */
final class TerminalConsole implements Console {
    private static final String PROMPT = "> ";

    private final Terminal terminal;
    private final LineReader reader;
    private final boolean inColour =
            System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    private volatile Supplier<List<String>> words = List::of;

    private TerminalConsole(Terminal terminal) {
        this.terminal = terminal;
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                // A backslash, a quote or an exclamation mark in a file's name stands for itself.
                .parser(new DefaultParser().escapeChars(new char[0]).quoteChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                // Pasted lines are taken one by one, like typed ones.
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .completer(new StringsCompleter(() -> words.get()))
                .build();
    }

    /** Empty if the process has no terminal that JLine can drive. */
    static Optional<Console> open() {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        // JLine looks for its own back ends through this loader, which in OSGi does not see them.
        thread.setContextClassLoader(Terminal.class.getClassLoader());
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .providers("jni,exec")
                    .ffm(false)
                    .nativeSignals(false)
                    .dumb(false)
                    .build();
            if (terminal.getType().startsWith(Terminal.TYPE_DUMB)) {
                return Optional.empty();
            }
            return Optional.of(new TerminalConsole(terminal));
        } catch (IOException | IllegalStateException noTerminal) {
            noTerminal.printStackTrace(System.err);
            return Optional.empty();
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public Optional<String> readLine() {
        while (true) {
            try {
                return Optional.of(reader.readLine(PROMPT));
            } catch (UserInterruptException e) {
                Thread.interrupted();
                if (e.getPartialLine().isBlank()) {
                    return Optional.empty();
                }
            } catch (EndOfFileException | IOError closed) {
                return Optional.empty();
            }
        }
    }

    @Override
    public void say(String line) {
        print(line, AttributedStyle.DEFAULT);
    }

    @Override
    public void announce(String line) {
        print(line, AttributedStyle.BOLD);
    }

    @Override
    public void remark(String line) {
        print(line, AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN));
    }

    private void print(String line, AttributedStyle style) {
        String text = WordWrap.wrapped(Printable.line(line), terminal.getWidth());
        reader.printAbove(new AttributedString(text, inColour ? style : AttributedStyle.DEFAULT));
    }

    @Override
    public void draw(TextBoard board) {
        // JLine rounds the colours to those that this terminal has.
        reader.printAbove(AttributedString.fromAnsi(String.join("\n", inColour ? board.coloured() : board.plain())));
    }

    @Override
    public void complete(Supplier<List<String>> candidates) {
        words = candidates;
    }

    @Override
    public void onInterrupt(Runnable leave) {
        terminal.handle(Terminal.Signal.INT, signal -> leave.run());
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            e.printStackTrace(System.err);
        }
    }
}
