package gomoku.support;

import java.util.regex.Pattern;

/** Tells a web address from a file's name or a move list. Nothing is ever fetched. */
public final class Links {
    /** A browser's address bar may leave out the scheme. */
    public static final Pattern LINK = Pattern.compile(
            "(?i)(?<![\\w.-])(?:https?://|www\\.|[\\w-]{1,63}+(?:\\.[a-z][\\w-]{1,62}+){1,4}+/(?=[\\w./-]{0,80}+[#?]))[^\\s<>\"]++");

    private Links() {}

    public static boolean isLink(String text) {
        return LINK.matcher(text.strip()).matches();
    }
}
