package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Invocation;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a game's dialogue takes place: a terminal with a person at it, or a pair of pipes. */
interface Console extends AutoCloseable {
    /** A terminal if both of the call's streams are one, and else pipes. With --json the dialogue leaves stdout free. */
    @SuppressWarnings("SystemConsoleNull") // It only spares pipes the loading of JLine, which has the last word.
    static Console of(Invocation call) {
        if (call.has("json")) {
            return new PipedConsole(call.in(), call.err(), call.err());
        }
        Optional<Console> terminal = System.console() != null ? TerminalConsole.open() : Optional.empty();
        return terminal.orElseGet(() -> new PipedConsole(call.in(), call.out(), call.err()));
    }

    /** Whether a person is typing, who can be asked to confirm things and may break in while the computer thinks. */
    boolean isInteractive();

    /** Waits for a line. Empty at the end of the input. */
    Optional<String> readLine();

    /** Prints a line of the dialogue. */
    void say(String line);

    /** Prints a line that should catch the eye. */
    default void announce(String line) {
        say(line);
    }

    /** Prints news that is no part of the dialogue, since it can come at any moment. */
    void remark(String line);

    void draw(TextBoard board);

    /** Sets the words that Tab completes. */
    default void complete(Supplier<List<String>> words) {}

    /** Sets what Ctrl-C does when there is no half-typed line for it to clear. */
    default void onInterrupt(Runnable leave) {}

    /** Asks a person before something is lost. A script is taken at its word. */
    default boolean confirm(String question) {
        if (!isInteractive()) {
            return true;
        }
        announce(tr("{0} (yes/no)", question));
        return readLine().map(InputLine::new).filter(InputLine::isYes).isPresent();
    }

    @Override
    void close();
}
