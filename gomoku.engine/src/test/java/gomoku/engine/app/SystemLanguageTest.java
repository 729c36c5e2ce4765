package gomoku.engine.app;

import static gomoku.api.text.Language.CHINESE;
import static gomoku.api.text.Language.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SystemLanguageTest {
    @Test
    void withoutVariablesThePlatformDecides() {
        assertThat(SystemLanguage.find(Map.of(), Locale.SIMPLIFIED_CHINESE)).isEqualTo(CHINESE);
        assertThat(SystemLanguage.find(Map.of(), Locale.FRANCE)).isEqualTo(ENGLISH);
    }

    @Test
    void variablesRankAsTheyDoForOtherPrograms() {
        assertThat(SystemLanguage.find(Map.of("LANG", "zh_CN.UTF-8", "LC_ALL", ""), Locale.US))
                .isEqualTo(CHINESE);
        assertThat(SystemLanguage.find(Map.of("LANG", "zh_CN.UTF-8", "LC_ALL", "C"), Locale.US))
                .isEqualTo(ENGLISH);
        assertThat(SystemLanguage.find(Map.of("LANG", "en_US", "LANGUAGE", "fr:zh_CN:en"), Locale.US))
                .isEqualTo(CHINESE);
    }
}
