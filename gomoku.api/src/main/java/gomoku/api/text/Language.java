package gomoku.api.text;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** A language that the program speaks. Later releases may add to them. */
public final class Language {
    /** The language of the source code, and of whatever has no translation. */
    public static final Language ENGLISH = new Language("en", "English");

    /** Simplified Chinese. */
    public static final Language CHINESE = new Language("zh", "简体中文");

    private static final ThreadLocal<Language> BORROWED = new ThreadLocal<>();
    private static volatile Language current = ENGLISH;

    private final String id;
    private final String title;

    private Language(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Every language, English first. */
    public static List<Language> all() {
        return List.of(ENGLISH, CHINESE);
    }

    /** The language of a tag or a locale's name, such as "zh", "zh-Hans" or "en_GB.UTF-8". The region is ignored. */
    public static Optional<Language> parse(String tag) {
        String code = tag.strip().split("[-_.@]", 2)[0];
        for (Language language : all()) {
            if (language.id.equalsIgnoreCase(code)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** The language that texts appear in now. It is English until something sets another. */
    public static Language current() {
        return Objects.requireNonNullElse(BORROWED.get(), current);
    }

    /** For tests and for the program itself. A front end switches through the {@code Languages} service. */
    public static void setCurrent(Language language) {
        current = Objects.requireNonNull(language);
    }

    /** Gets the words with this as the current language, for the calling thread alone. */
    String speak(Supplier<String> words) {
        Language before = BORROWED.get();
        BORROWED.set(this);
        try {
            return Objects.requireNonNull(words.get(), "it gave null for a text");
        } finally {
            BORROWED.set(before);
        }
    }

    /** The name on the command line, in settings and of a catalogue, such as "zh". */
    public String id() {
        return id;
    }

    /** The language's name for itself. */
    public String title() {
        return title;
    }

    @Override
    public String toString() {
        return id;
    }
}
