package gomoku.api.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Words for the user. The English stands in the code as a literal, with {@code {0}} to {@code {9}} where the arguments
 * go; no other character is special. Its translation is looked up in the <em>calling class's package</em>, in a UTF-8
 * gettext catalogue named after the language, such as {@code com/example/zh.po}. What has none stays English.
 *
 * <pre>{@code
 * String now = tr("{0} is already occupied.", point);
 * static final Text FIVE = Text.of("five in a row");
 * }</pre>
 *
 * <p>The user can switch language at any time, so call {@link #tr} when the words are shown, and keep a {@code Text}
 * where they must be stored. A {@code Text} is immutable, and keeps no bundle from being unloaded.
 */
public final class Text {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[0-9]}");

    private final Function<Language, String> wording;

    private Text(Function<Language, String> wording) {
        this.wording = wording;
    }

    /** The sentence in the current language. */
    public static String tr(String english, @Nullable Object... arguments) {
        Language language = Language.current();
        String pattern = language.equals(Language.ENGLISH)
                ? english
                : Catalogue.of(Callers.WALKER.getCallerClass()).find(language, english, english);
        return fill(pattern, arguments, language);
    }

    /**
     * As {@link #tr}, for a sentence with a count. The count is {@code {0}}, and the other arguments follow. A
     * catalogue gives one translation for every count, as {@code msgstr[0]}.
     */
    public static String trn(long count, String one, String many, @Nullable Object... others) {
        Language language = Language.current();
        String pattern = count == 1 ? one : many;
        if (!language.equals(Language.ENGLISH)) {
            pattern = Catalogue.of(Callers.WALKER.getCallerClass()).find(language, one, pattern);
        }
        @Nullable Object[] arguments = new Object[others.length + 1];
        arguments[0] = count;
        System.arraycopy(others, 0, arguments, 1, others.length);
        return fill(pattern, arguments, language);
    }

    /** As {@link #tr}, for English with two meanings in one package. The context is the catalogue's {@code msgctxt}. */
    public static String trc(String context, String english, @Nullable Object... arguments) {
        Language language = Language.current();
        String pattern = language.equals(Language.ENGLISH)
                ? english
                : Catalogue.of(Callers.WALKER.getCallerClass()).find(language, PoFile.key(context, english), english);
        return fill(pattern, arguments, language);
    }

    /** A sentence that is translated whenever it is read. So are those of its arguments that are texts. */
    public static Text of(String english, @Nullable Object... arguments) {
        Object[] kept = new Object[arguments.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = arguments[i] instanceof Text text ? text : String.valueOf(arguments[i]);
        }
        Objects.requireNonNull(english);
        Catalogue catalogue = Catalogue.of(Callers.WALKER.getCallerClass());
        return new Text(language -> fill(catalogue.find(language, english, english), kept, language));
    }

    /** Words that are the same in every language, such as a person's name. */
    public static Text verbatim(String words) {
        Objects.requireNonNull(words);
        return new Text(language -> words);
    }

    /**
     * What the supplier says in each language, such as {@code Text.capture(rules::name)}. It is called at once, on this
     * thread, once for each language, and is not kept.
     */
    public static Text capture(Supplier<String> words) {
        Map<Language, String> said = new HashMap<>();
        Language.all().forEach(language -> said.put(language, language.speak(words)));
        return new Text(language -> Objects.requireNonNull(said.get(language)));
    }

    /** The words in that language. Files, protocols and logs ask for English. */
    public String in(Language language) {
        return wording.apply(language);
    }

    /** The words in the current language. */
    @Override
    public String toString() {
        return in(Language.current());
    }

    /** Texts are equal when they read the same in English. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text that && in(Language.ENGLISH).equals(that.in(Language.ENGLISH));
    }

    @Override
    public int hashCode() {
        return in(Language.ENGLISH).hashCode();
    }

    /** One pass, so that braces in an argument stay as they are. */
    private static String fill(String pattern, @Nullable Object[] arguments, Language language) {
        if (arguments.length == 0) {
            return pattern;
        }
        StringBuilder words = new StringBuilder();
        int done = 0;
        for (Matcher gap = PLACEHOLDER.matcher(pattern); gap.find(); ) {
            int index = pattern.charAt(gap.start() + 1) - '0';
            if (index < arguments.length) {
                Object argument = arguments[index];
                append(words, pattern.substring(done, gap.start()));
                append(words, argument instanceof Text text ? text.in(language) : String.valueOf(argument));
                done = gap.end();
            }
        }
        append(words, pattern.substring(done));
        return words.toString();
    }

    /** A translator cannot know the script of a name, so the space between Chinese and Latin letters is added here. */
    private static void append(StringBuilder words, String more) {
        if (!words.isEmpty() && !more.isEmpty()) {
            char last = words.charAt(words.length() - 1);
            char next = more.charAt(0);
            if (Character.isLetterOrDigit(last)
                    && Character.isLetterOrDigit(next)
                    && Character.isIdeographic(last) != Character.isIdeographic(next)) {
                words.append(' ');
            }
        }
        words.append(more);
    }

    /** Loaded on first use, which for {@link #tr} in English is never. */
    private static final class Callers {
        static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    }
}
