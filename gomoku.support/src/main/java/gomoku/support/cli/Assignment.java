package gomoku.support.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.options.Option;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** A NAME=VALUE that was typed, and found to suit one of the declared options. */
public record Assignment<T>(Option<T> option, T value) {
    /** Names are matched whatever their case. {@code unknown} words the refusal of a name that is not declared. */
    public static Ruling<Assignment<?>> parse(String text, List<Option<?>> declared, UnaryOperator<String> unknown) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            return Ruling.refused(tr("An option is set as NAME=VALUE, not as \"{0}\".", text));
        }
        String name = parts[0].strip();
        return declared.stream()
                .filter(option -> option.key().equalsIgnoreCase(name))
                .min(Comparator.comparing(option -> !option.key().equals(name)))
                .map(option -> of(option, parts[1]))
                .orElseGet(() -> Ruling.refused(unknown.apply(name)));
    }

    private static <T> Ruling<Assignment<?>> of(Option<T> option, String text) {
        return option.parse(text).map(value -> new Assignment<>(option, value));
    }
}
