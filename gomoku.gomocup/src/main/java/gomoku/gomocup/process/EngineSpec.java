package gomoku.gomocup.process;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.gomocup.protocol.ProtocolLine;
import gomoku.support.Printable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An engine and how to run it.
 *
 * @param options what is sent with {@code INFO}, each a key, a space and a value
 */
public record EngineSpec(String name, Path program, List<String> arguments, List<String> options) {
    private static final int LONGEST_NAME = 60;
    private static final Pattern OPTION = Pattern.compile("(?i)(?:INFO )?([^ =]+)(?: ?= ?| )([^ =].*)");
    private static final Set<String> SET_BY_THE_GAME = Set.of("rule", "timeout_turn", "timeout_match", "time_left");

    public EngineSpec {
        arguments = List.copyOf(arguments);
        options = List.copyOf(options);
    }

    /** The program at that path, with no arguments or options. */
    public static Ruling<EngineSpec> at(String program) {
        return of("", program, List.of(), List.of());
    }

    /** Checks what a user typed. A blank name is taken from the file, and an option may be written key=value. */
    public static Ruling<EngineSpec> of(String name, String program, List<String> arguments, List<String> options) {
        String tidyName = Printable.words(name);
        if (tidyName.length() > LONGEST_NAME) {
            return Ruling.refused(tr("The name is too long. The limit is {0} characters.", LONGEST_NAME));
        }
        return Executables.locate(program)
                .flatMap(file -> tidy(options)
                        .map(info ->
                                new EngineSpec(tidyName.isEmpty() ? nameOf(file) : tidyName, file, arguments, info)));
    }

    public EngineSpec withName(String other) {
        return new EngineSpec(other, program, arguments, options);
    }

    private static Ruling<List<String>> tidy(List<String> options) {
        List<String> tidy = new ArrayList<>();
        for (String option : options) {
            String text = Printable.words(option);
            Matcher parts = OPTION.matcher(text);
            if (parts.matches()) {
                if (SET_BY_THE_GAME.contains(parts.group(1).toLowerCase(Locale.ROOT))) {
                    return Ruling.refused(tr("There can be no option {0}, because each game sets it.", parts.group(1)));
                }
                tidy.add(parts.group(1) + " " + parts.group(2));
            } else if (!text.isEmpty()) {
                return Ruling.refused(tr(
                        "The option \"{0}\" needs a key and a value, such as max_depth=10.",
                        ProtocolLine.excerpt(text)));
            }
        }
        return Ruling.accepted(tidy);
    }

    private static String nameOf(Path file) {
        String whole = Printable.words(String.valueOf(file.getFileName()));
        String name = whole.replaceAll("(?i)^pbrain-(?=.)|(?<=.)\\.(exe|cmd|bat)$", "");
        return name.isEmpty() ? "Engine" : name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }
}
