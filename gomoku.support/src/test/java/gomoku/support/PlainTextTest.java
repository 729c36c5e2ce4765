package gomoku.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlainTextTest {
    @Test
    void whatCouldSteerATerminalBecomesASpace() {
        String text = " a\033[2J\u202Eb\u009B\n\uD800c\u2028";

        assertThat(Printable.line(text)).isEqualTo(" a [2J b   c ");
        assertThat(Printable.lines(text)).isEqualTo(" a [2J b \n c ");
        assertThat(Printable.words(text)).isEqualTo("a [2J b c");
    }

    @Test
    void everyScriptAndJoinedEmojiStay() {
        String text = "曹冬 Õim Сушков می\u200Cرود 👩\u200D💻";

        assertThat(List.of(Printable.line(text), Printable.lines(text), Printable.words(text)))
                .containsOnly(text);
    }

    @Test
    void columnsLineUpWhateverTheScript() {
        List<List<String>> rows =
                List.of(List.of("Name", "Elo"), List.of("曹冬冬", "7"), List.of("O\u0303\tm", "-120"), List.of("end"));

        assertThat(TextTable.lines(rows, 1)).containsExactly("Name     Elo", "曹冬冬     7", "O\u0303 m     -120", "end");
    }
}
