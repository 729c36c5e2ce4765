package gomoku.ui.console;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.text.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChineseTest {
    private static final String TWO_PEOPLE = "--black human --white human";

    @TempDir
    Path home;

    private ConsoleFixture fixture;

    @BeforeEach
    void open() {
        fixture = new ConsoleFixture(home);
    }

    @AfterEach
    void close() {
        fixture.close();
        Language.setCurrent(Language.ENGLISH);
    }

    @Test
    void aSwitchReachesTheRunningGameAndIsRemembered() throws Exception {
        List<String> said = fixture.play(TWO_PEOPLE + " --rule renju --opening rif", "h8;language zh;a1;h9;i9;交换")
                .said();

        assertThat(said)
                .containsSubsequence(
                        "1. Black plays h8",
                        "当前语言：简体中文。",
                        "第 2 手必须下在中央 3×3 范围内。",
                        "开局：花月（直指，D4）",
                        "交换：玩家 2 执黑，玩家 1 执白。");
        fixture.close();
        fixture = new ConsoleFixture(home);
        assertThat(fixture.engine.languages().chosen()).contains(Language.CHINESE);
    }

    @Test
    void aFoulIsNamedAsPlayersNameIt() throws Exception {
        assertThat(fixture.play(TWO_PEOPLE + " --rule renju", "语言 zh;g8;a1;i8;a3;h7;a5;h9;a7;h8")
                        .said())
                .containsSubsequence("黑方的禁手点：h8（三三禁手）。", "白方胜：黑方在 h8 下出三三禁手。");
    }

    @Test
    void theJournalStaysEnglishAndIsReadBackInChinese() throws Exception {
        fixture.play("--white patterns", "language zh;h8;认输");
        fixture.close();

        StringBuilder stored = new StringBuilder();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                stored.append(Files.readString(file));
            }
        }
        assertThat(stored).contains("Black resigned", "Patterns").doesNotContainPattern("\\p{IsHan}");
        fixture = new ConsoleFixture(home);
        assertThat(fixture.play(TWO_PEOPLE, "resume 1").said()).contains("白方胜：黑方认输。");
    }

    @Test
    void theHelpsColumnsAlign() throws Exception {
        List<String> rows = fixture.play(TWO_PEOPLE, "language zh;帮助").said().stream()
                .filter(line -> line.startsWith("  "))
                .toList();

        assertThat(rows).anyMatch(row -> row.matches("  undo +悔棋 +悔一手棋.*"));
        assertThat(rows.stream()
                        .map(row -> cells(row.substring(0, row.lastIndexOf("  "))))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void chineseWrapsBetweenCharactersButNotBeforeAFullStop() {
        assertThat(WordWrap.wrapped("黑方先行。白方后行。", 8)).isEqualTo("黑方先\n  行。白\n  方后\n  行。");
        assertThat(WordWrap.wrapped("one two three", 8)).isEqualTo("one two \n  three");
    }

    private static int cells(String text) {
        return text.chars().map(letter -> letter < 128 ? 1 : 2).sum();
    }
}
