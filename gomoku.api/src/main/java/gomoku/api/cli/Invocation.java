package gomoku.api.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** One call of a sub-command. Results go to {@link #out()}; messages and progress go to {@link #err()}. */
@ProviderType
public interface Invocation {
    /** The words after the command's name that are not options. */
    List<String> arguments();

    /** Every value given for an option, own or common, in order. A flag has the value "true". */
    List<String> values(String option);

    /** The last value given for an option. */
    default Optional<String> value(String option) {
        return values(option).stream().reduce((earlier, later) -> later);
    }

    /** Whether the option was given. */
    default boolean has(String option) {
        return !values(option).isEmpty();
    }

    /** The last value given for an option, as a whole number within bounds. */
    default OptionalInt number(String option, int least, int most) throws UsageException {
        Optional<String> text = value(option);
        if (text.isEmpty()) {
            return OptionalInt.empty();
        }
        if (text.get().matches("-?[0-9]{1,18}")) {
            long number = Long.parseLong(text.get());
            if (number >= least && number <= most) {
                return OptionalInt.of((int) number);
            }
        }
        throw new UsageException(
                tr("--{0} takes a whole number from {1} to {2}, not \"{3}\".", option, least, most, text.get()));
    }

    /** The common options over the defaults. A rule set or opening that was named has been found to exist and to suit. */
    GameSettings settings() throws UsageException;

    /** The process's standard input. */
    InputStream in();

    /** The process's standard output. {@code System.out} leads to the log. */
    PrintStream out();

    /** The process's standard error. {@code System.err} leads to the log. */
    PrintStream err();

    /** Prints one line of JSON. Maps, collections, numbers, booleans and null are themselves; all else is its text. */
    void printJson(Map<String, ? extends @Nullable Object> fields);
}
