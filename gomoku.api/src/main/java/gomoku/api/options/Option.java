package gomoku.api.options;

import gomoku.api.Ruling;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Something that the user can set: its key, its words, the values it takes and its default. It holds no value and no
 * plug-in's objects, so keep it in a constant. A value is stored as its {@code toString()}.
 *
 * <pre>{@code
 * static final Option<Integer> REACH = Option.number("heat.reach", Text.of("Reach"), 2, 1, 4)
 *         .withExplanation(Text.of("How many points away a stone still counts."));
 * }</pre>
 *
 * <p>A key is made of ASCII letters, digits, dots, dashes and underscores. The factories throw {@link
 * IllegalArgumentException} for any other, and for a default that the option would refuse.
 *
 * @param <T> Boolean, Integer or String
 */
public final class Option<T> {
    /** What the user is offered. Later releases may add kinds, each of which can be edited as text. */
    public enum Kind {
        /** On or off. */
        TOGGLE,
        /** A whole number from {@link Option#least()} to {@link Option#most()}. */
        NUMBER,
        /** One of the {@link Option#choices()}. */
        CHOICE,
        /** A line of up to 1,000 characters. */
        TEXT
    }

    /** A value of a choice: what settings and the command line call it, and what people read. */
    public record Choice(String id, Text title) {}

    private record Domain<T>(Kind kind, int least, int most, List<Choice> choices, Function<String, Ruling<T>> parser) {
        Domain(Kind kind, Function<String, Ruling<T>> parser) {
            this(kind, 0, 0, List.of(), parser);
        }
    }

    private static final int LONGEST_TEXT = 1000;

    private final String key;
    private final Text title;
    private final Text explanation;
    private final T defaultValue;
    private final Domain<T> domain;

    private Option(String key, Text title, Text explanation, T defaultValue, Domain<T> domain) {
        if (!key.matches("[A-Za-z0-9._-]+")) {
            throw new IllegalArgumentException("\"" + key + "\" cannot be the key of an option");
        }
        Ruling<T> parsed = domain.parser().apply(defaultValue.toString());
        if (parsed.isRefused()) {
            throw new IllegalArgumentException("The default is wrong: " + parsed.refusal());
        }
        this.key = key;
        this.title = Objects.requireNonNull(title);
        this.explanation = Objects.requireNonNull(explanation);
        this.defaultValue = parsed.value();
        this.domain = domain;
    }

    private Option(String key, Text title, T defaultValue, Domain<T> domain) {
        this(key, title, Text.verbatim(""), defaultValue, domain);
    }

    /** On or off. */
    public static Option<Boolean> toggle(String key, Text title, boolean defaultValue) {
        Function<String, Ruling<Boolean>> parser = text -> switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes" -> Ruling.accepted(true);
            case "false", "off", "no" -> Ruling.accepted(false);
            default -> Ruling.refused(Text.of("{0} takes true or false, not \"{1}\".", key, text));
        };
        return new Option<>(key, title, defaultValue, new Domain<>(Kind.TOGGLE, parser));
    }

    /** A whole number within bounds, both included. Name its unit in the title. */
    public static Option<Integer> number(String key, Text title, int defaultValue, int least, int most) {
        Function<String, Ruling<Integer>> parser = text -> {
            long number = text.strip().matches("-?[0-9]{1,18}") ? Long.parseLong(text.strip()) : Long.MIN_VALUE;
            return number >= least && number <= most
                    ? Ruling.accepted((int) number)
                    : Ruling.refused(
                            Text.of("{0} takes a whole number from {1} to {2}, not \"{3}\".", key, least, most, text));
        };
        return new Option<>(key, title, defaultValue, new Domain<>(Kind.NUMBER, least, most, List.of(), parser));
    }

    /** One of a few. The value is the choice's id. */
    public static Option<String> choice(String key, Text title, String defaultId, List<Choice> choices) {
        List<Choice> kept = List.copyOf(choices);
        String ids = kept.stream().map(Choice::id).collect(Collectors.joining(", "));
        if (kept.stream()
                        .map(choice -> choice.id().toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                < kept.size()) {
            throw new IllegalArgumentException("Two choices of " + key + " have one id: " + ids);
        }
        Function<String, Ruling<String>> parser = text -> kept.stream()
                .map(Choice::id)
                .filter(text.strip()::equalsIgnoreCase)
                .findFirst()
                .map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(Text.of("{0} takes one of {1}, not \"{2}\".", key, ids, text)));
        return new Option<>(key, title, defaultId, new Domain<>(Kind.CHOICE, 0, 0, kept, parser));
    }

    /** A line of text, which may be empty. */
    public static Option<String> text(String key, Text title, String defaultValue) {
        Function<String, Ruling<String>> parser =
                text -> text.length() <= LONGEST_TEXT && text.chars().noneMatch(Character::isISOControl)
                        ? Ruling.accepted(text)
                        : Ruling.refused(Text.of("{0} takes one line of up to {1} characters.", key, LONGEST_TEXT));
        return new Option<>(key, title, defaultValue, new Domain<>(Kind.TEXT, 0, LONGEST_TEXT, List.of(), parser));
    }

    /** Sets {@link #explanation()}. */
    public Option<T> withExplanation(Text sentence) {
        return new Option<>(key, title, sentence, defaultValue, domain);
    }

    /** Its name in the settings and on the command line. */
    public String key() {
        return key;
    }

    /** Its label, in the current language. */
    public String title() {
        return title.toString();
    }

    /** A sentence or two on what it does, in the current language; empty text if it has none. */
    public String explanation() {
        return explanation.toString();
    }

    /** The value until the user sets another. */
    public T defaultValue() {
        return defaultValue;
    }

    /** What the user is offered. */
    public Kind kind() {
        return domain.kind();
    }

    /** A number's lower bound; 0 for the other kinds. */
    public int least() {
        return domain.least();
    }

    /** A number's upper bound, or a text's greatest length; 0 for the other kinds. */
    public int most() {
        return domain.most();
    }

    /** What a choice offers, in order; empty for the other kinds. */
    public List<Choice> choices() {
        return domain.choices();
    }

    /** The value that was typed or stored, or a refusal that names the key and what it takes. */
    public Ruling<T> parse(String text) {
        return domain.parser().apply(text);
    }

    /** The value that the text stands for, or the default if there is no text or it is refused. */
    public T read(Optional<String> text) {
        return text.map(this::parse)
                .filter(Ruling::isAccepted)
                .map(Ruling::value)
                .orElse(defaultValue);
    }

    @Override
    public String toString() {
        return key;
    }
}
