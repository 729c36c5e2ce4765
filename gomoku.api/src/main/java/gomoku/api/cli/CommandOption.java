package gomoku.api.cli;

import gomoku.api.text.Text;

/** An option of a sub-command. */
public final class CommandOption {
    private final String name;
    private final String valueLabel;
    private final Text description;

    /** An option that takes a value, such as {@code ("games", "N", "How many games to play.")}. */
    public CommandOption(String name, String valueLabel, String description) {
        this(name, valueLabel, Text.verbatim(description));
    }

    /** The same for a constant, whose description must follow the language. */
    public CommandOption(String name, String valueLabel, Text description) {
        this.name = name;
        this.valueLabel = valueLabel;
        this.description = description;
    }

    /** An option that takes no value. */
    public static CommandOption flag(String name, String description) {
        return new CommandOption(name, "", description);
    }

    /** The same for a constant, whose description must follow the language. */
    public static CommandOption flag(String name, Text description) {
        return new CommandOption(name, "", description);
    }

    /** The name without its dashes. */
    public String name() {
        return name;
    }

    /** What the help calls the value; empty text for a flag. */
    public String valueLabel() {
        return valueLabel;
    }

    /** A sentence for the help. */
    public String description() {
        return description.toString();
    }
}
