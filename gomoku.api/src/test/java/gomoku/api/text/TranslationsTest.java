package gomoku.api.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationsTest {
    @Test
    void everyTextOfEveryModuleIsTranslated() throws IOException {
        for (Language language : Language.all()) {
            if (!language.equals(Language.ENGLISH)) {
                assertThat(Audit.faults(Path.of(".."), language)).isEmpty();
            }
        }
    }

    @Test
    void eachKindOfFaultIsFound(@TempDir Path root) throws IOException {
        Path source = Files.createDirectories(root.resolve("module/src/main/java/p"));
        Files.writeString(source.resolve("A.java"), """
                package p;
                import static gomoku.api.text.Text.tr;
                class A {
                    static final String KEPT = tr("Good");
                    void speak(String words) {
                        tr("Go" + "od");
                        gomoku.api.text.Text.of("Absent");
                        trc("verb", "Good");
                        trn(2, "A move", "{0} moves");
                        tr("Spare {0}");
                        tr(words);
                    }
                }
                """);
        Path resources = Files.createDirectories(root.resolve("module/src/main/resources/p"));
        Files.writeString(resources.resolve("zh.po"), """
                msgid "Good"
                msgstr "好"
                msgid "A move"
                msgid_plural "{0} moves"
                msgstr[0] "{1} 手"
                msgid "Old"
                msgstr "旧"
                """);

        assertThat(Audit.faults(root, Language.CHINESE))
                .map(fault -> fault.split(": ", 2)[1])
                .containsExactly(
                        "a constant would keep its first language; use Text.of: tr(\"Good\")",
                        "the English must be a literal: words",
                        "missing: Absent",
                        "missing: Good",
                        "the placeholders differ: A move",
                        "the arguments do not match: Spare {0}",
                        "unused: Old");
    }
}
