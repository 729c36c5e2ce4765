package gomoku.engine.app;

import gomoku.api.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The language that the system asks for. Readers of Traditional Chinese get Simplified, which is nearer than English.
 * The variables are read here because Java ignores LANGUAGE, and any locale whose data is not installed.
 */
final class SystemLanguage {
    private SystemLanguage() {}

    static Language find(Map<String, String> environment, Locale platform) {
        List<String> wishes =
                new ArrayList<>(List.of(environment.getOrDefault("LANGUAGE", "").split(":", -1)));
        String locale = platform.getLanguage();
        for (String weakestFirst : List.of("LANG", "LC_MESSAGES", "LC_ALL")) {
            String value = environment.getOrDefault(weakestFirst, "");
            locale = value.isEmpty() ? locale : value;
        }
        wishes.add(locale);
        for (String wish : wishes) {
            Optional<Language> spoken = Language.parse(wish);
            if (spoken.isPresent()) {
                return spoken.get();
            }
        }
        return Language.ENGLISH;
    }
}
