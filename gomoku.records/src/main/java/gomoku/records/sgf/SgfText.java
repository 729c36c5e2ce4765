package gomoku.records.sgf;

import gomoku.support.Encodings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decodes a collection whose games may each have their own character set. That must come before parsing, because in
 * GBK and Shift-JIS the second byte of a character can be that of a bracket or a backslash.
 */
final class SgfText {
    /** The start of a game, as opposed to that of a variation. */
    static final Pattern ROOT_NODE = Pattern.compile("\\(\\s{0,80}+;[^;()]{0,400}?\\b(?:GM|FF|CA|SZ)\\[");

    private static final Pattern DECLARATION =
            Pattern.compile("(?<![A-Z])CA\\s{0,8}\\[([^]]{1,40})]", Pattern.CASE_INSENSITIVE);
    private static final int DECLARED_WITHIN = 8192;

    private SgfText() {}

    static String decode(byte[] bytes) {
        String raw = new String(bytes, StandardCharsets.ISO_8859_1);
        if (Encodings.isUtf8(bytes)) {
            return decode(bytes, raw, 0, bytes.length);
        }
        List<String> parts = new ArrayList<>();
        int from = 0;
        // A match inside a comment does no harm, since the parts are joined again.
        for (Matcher root = ROOT_NODE.matcher(raw); root.find(); from = root.start()) {
            parts.add(decode(bytes, raw, from, root.start()));
        }
        parts.add(decode(bytes, raw, from, bytes.length));
        return String.join("", parts);
    }

    private static String decode(byte[] bytes, String raw, int from, int to) {
        Matcher declaration = DECLARATION.matcher(raw).region(from, Math.min(to, from + DECLARED_WITHIN));
        Optional<Charset> declared = declaration.find() ? Encodings.named(declaration.group(1)) : Optional.empty();
        return Encodings.decode(Arrays.copyOfRange(bytes, from, to), declared);
    }
}
