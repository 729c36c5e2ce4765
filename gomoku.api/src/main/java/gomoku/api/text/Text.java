package gomoku.api.text;

import java.util.Objects;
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
    private final @Nullable Catalogue catalogue;
    private final String english;
    private final Object[] arguments;

    private Text(@Nullable Catalogue catalogue, String english, Object[] arguments) {
        this.catalogue = catalogue;
        this.english = Objects.requireNonNull(english);
        this.arguments = arguments;
    }

    /** The sentence in the current language. */
    public static String tr(String english, Object... arguments) {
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
    public static String trn(long count, String one, String many, Object... others) {
        Language language = Language.current();
        String pattern = count == 1 ? one : many;
        if (!language.equals(Language.ENGLISH)) {
            pattern = Catalogue.of(Callers.WALKER.getCallerClass()).find(language, one, pattern);
        }
        Object[] arguments = new Object[others.length + 1];
        arguments[0] = count;
        System.arraycopy(others, 0, arguments, 1, others.length);
        return fill(pattern, arguments, language);
    }

    /** As {@link #tr}, for English with two meanings in one package. The context is the catalogue's {@code msgctxt}. */
    public static String trc(String context, String english, Object... arguments) {
        Language language = Language.current();
        String pattern = language.equals(Language.ENGLISH)
                ? english
                : Catalogue.of(Callers.WALKER.getCallerClass()).find(language, PoFile.key(context, english), english);
        return fill(pattern, arguments, language);
    }

    /** A sentence that is translated whenever it is read. So are those of its arguments that are texts. */
    public static Text of(String english, Object... arguments) {
        Object[] kept = new Object[arguments.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = arguments[i] instanceof Text text ? text : String.valueOf(arguments[i]);
        }
        return new Text(Catalogue.of(Callers.WALKER.getCallerClass()), english, kept);
    }

    /** Words that are the same in every language, such as a person's name. */
    public static Text verbatim(String words) {
        return new Text(null, words, new Object[0]);
    }

    /** The words in that language. Files, protocols and logs ask for English. */
    public String in(Language language) {
        String pattern = catalogue == null || language.equals(Language.ENGLISH)
                ? english
                : catalogue.find(language, english, english);
        return fill(pattern, arguments, language);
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
    private static String fill(String pattern, Object[] arguments, Language language) {
        if (arguments.length == 0) {
            return pattern;
        }
        StringBuilder words = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            int index = pattern.startsWith("{", at) && pattern.startsWith("}", at + 2)
                    ? Character.digit(pattern.charAt(at + 1), 10)
                    : -1;
            if (index >= 0 && index < arguments.length) {
                words.append(arguments[index] instanceof Text text ? text.in(language) : arguments[index]);
                at += "{0}".length();
            } else {
                words.append(pattern.charAt(at++));
            }
        }
        return words.toString();
    }

    /** Loaded on first use, which for {@link #tr} in English is never. */
    private static final class Callers {
        static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    }
}
