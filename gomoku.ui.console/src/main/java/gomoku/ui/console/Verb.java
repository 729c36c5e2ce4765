package gomoku.ui.console;

import gomoku.api.text.Text;
import java.util.function.Consumer;

/** A command that can be typed during a game. Its action gets the rest of the line. */
record Verb(String name, Text arguments, Text help, Consumer<InputLine> action) {
    /** A command that takes no arguments. */
    static Verb bare(String name, Text help, Runnable action) {
        return new Verb(name, Text.verbatim(""), help, rest -> action.run());
    }

    boolean isBare() {
        return arguments.toString().isEmpty();
    }

    String usage() {
        return (name + " " + arguments).strip();
    }
}
