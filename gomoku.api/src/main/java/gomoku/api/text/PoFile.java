package gomoku.api.text;

import java.util.HashMap;
import java.util.Map;

/** Reads gettext's catalogue format. Entries that are empty or marked fuzzy, and lines that mean nothing, are skipped. */
final class PoFile {
    private final Map<String, String> translations = new HashMap<>();
    private final Map<String, String> fields = new HashMap<>();
    private String field = "";
    private boolean fuzzy;

    private PoFile() {}

    /** The translations by {@link #key}. */
    static Map<String, String> parse(String content) {
        PoFile file = new PoFile();
        content.replace("\uFEFF", "").lines().map(String::strip).forEach(file::read);
        file.endEntry();
        return Map.copyOf(file.translations);
    }

    /** Joined as gettext joins them. */
    static String key(String context, String english) {
        return context.isEmpty() ? english : context + '\u0004' + english;
    }

    private void read(String line) {
        if (field.startsWith("msgstr") && !line.startsWith("\"") && !line.startsWith("msgstr")) {
            endEntry();
        }
        int open = line.indexOf('"');
        int close = line.lastIndexOf('"');
        if (line.startsWith("#")) {
            fuzzy |= line.startsWith("#,") && line.contains("fuzzy");
        } else if (open < close) {
            field = open == 0 ? field : line.substring(0, open).strip();
            fields.merge(field, unescape(line.substring(open + 1, close)), String::concat);
        }
    }

    private void endEntry() {
        String english = fields.getOrDefault("msgid", "");
        String translation = fields.getOrDefault("msgstr", fields.getOrDefault("msgstr[0]", ""));
        if (!english.isEmpty() && !translation.isEmpty() && !fuzzy) {
            translations.put(key(fields.getOrDefault("msgctxt", ""), english), translation);
        }
        fields.clear();
        field = "";
        fuzzy = false;
    }

    private static String unescape(String quoted) {
        try {
            return quoted.translateEscapes();
        } catch (IllegalArgumentException strayBackslash) {
            return quoted;
        }
    }
}
