package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Run;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class LanguageTest extends WithProduct {
    private static final String CHINESE = "\\p{IsHan}";

    @Test
    void theSystemDecidesUntilTheUserChoosesAndAnOptionOverridesBoth() throws IOException {
        product.with("LANG", "zh_CN.UTF-8");

        Run game = product.start("play", "--rule", "renju", "--white", "patterns")
                .type("h8", "language en")
                .finish();
        assertThat(game.out()).contains("新对局：连珠（有禁手），15 路。", "棋形派", "The language is English.");
        assertThat(product.run("judge", "h8").out()).contains("White to move.");
        assertThat(product.run("--language", "zh", "play", "--help").out()).contains("在终端里下棋。");
    }

    @Test
    void aLanguageTagThatWasTypedIntoTheSettingsCounts() throws IOException {
        Files.writeString(
                Files.createDirectories(product.home()).resolve("settings.json"),
                "{\"version\": 1, \"values\": {\"language\": \"zh-CN\"}}");

        assertThat(product.run("judge", "h8").out()).containsPattern(CHINESE);
    }

    @Test
    void whatProgramsReadIsEnglishInAnyLanguage() throws IOException {
        product.with("LANG", "zh_CN.UTF-8");
        Files.writeString(product.plugins().resolve("broken.jar"), "no jar");

        assertThat(product.run("judge", "--json", "--language=zh", "--rule", "renju", "g8i8h7h9/a1/b", "h8h8")
                        .out())
                .contains("double three", "already occupied")
                .doesNotContainPattern(CHINESE);
        assertThat(product.run("plugins", "--json").out()).contains("not a jar").doesNotContainPattern(CHINESE);
        assertThat(product.start("brain").type("START 99", "END").finish().out())
                .startsWith("ERROR")
                .doesNotContainPattern(CHINESE);
        assertThat(product.log()).contains("broken.jar was not loaded").doesNotContainPattern(CHINESE);
    }
}
