package gomoku.api.text;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;
import static gomoku.api.text.Text.trn;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TextTest {
    @AfterEach
    void returnToEnglish() {
        Language.setCurrent(Language.ENGLISH);
    }

    @Test
    void followsTheCurrentLanguage() {
        Text kept = Text.of("{0} plays {1}.", Text.of("Black"), "h8");
        assertThat(kept).hasToString("Black plays h8.");
        assertThat(trn(1, "{0} move", "{0} moves")).isEqualTo("1 move");
        assertThat(trn(2, "{0} move", "{0} moves")).isEqualTo("2 moves");

        Language.setCurrent(Language.CHINESE);
        assertThat(kept).hasToString("黑方下在 h8。");
        assertThat(kept.in(Language.ENGLISH)).isEqualTo("Black plays h8.");
        assertThat(trn(2, "{0} move", "{0} moves")).isEqualTo("2 手");
        assertThat(tr("{0} plays {1}.", "Ann", "h8")).isEqualTo("Ann 下在 h8。");
        assertThat(tr("Black")).isEqualTo("黑方");
        assertThat(trc("stone", "Black")).isEqualTo("黑子");
        assertThat(Text.verbatim("Black")).hasToString("Black");
        assertThat(tr("No translation of {0}", 1)).isEqualTo("No translation of 1");
    }

    @Test
    void capturedWordsAreKeptInEveryLanguageAndDisturbNoOtherThread() {
        List<Language> seenElsewhere = new ArrayList<>();
        Text captured = Text.capture(() -> {
            seenElsewhere.add(CompletableFuture.supplyAsync(Language::current, task -> new Thread(task).start())
                    .join());
            return tr("Black") + "!";
        });

        assertThat(captured).hasToString("Black!");
        assertThat(captured.in(Language.CHINESE)).isEqualTo("黑方!");
        assertThat(seenElsewhere).containsOnly(Language.ENGLISH);
        assertThat(Language.current()).isEqualTo(Language.ENGLISH);
    }

    @Test
    void bracesAndQuotesAreOrdinaryCharacters() {
        assertThat(tr("It's {0} and {1}, {2} {x} {", "{1}", "$1")).isEqualTo("It's {1} and $1, {2} {x} {");
    }

    @Test
    void aCatalogueMayBeWrappedUnfinishedOrDamaged() {
        assertThat(PoFile.parse("""
                        \uFEFFmsgid ""
                        msgstr "Language: zh\\n"
                        # A comment with "quotes"
                        msgid ""
                        "Two \\"lines\\""
                        msgstr "两\\n"
                        "行"
                        #, fuzzy
                        msgid "Doubtful"
                        msgstr "存疑"
                        nonsense "
                        msgid "Empty"
                        msgstr ""
                        msgid "Last"
                        msgstr "末\\q"
                        """)).isEqualTo(Map.of("Two \"lines\"", "两\n行", "Last", "末\\q"));
    }

    @Test
    void aLocaleNamesItsLanguage() {
        assertThat(Language.parse("zh_CN.UTF-8")).contains(Language.CHINESE);
        assertThat(Language.parse(" EN-gb")).contains(Language.ENGLISH);
        assertThat(Language.parse("fr")).isEmpty();
        assertThat(Language.parse("")).isEmpty();
    }
}
