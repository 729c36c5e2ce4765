package gomoku.arena.openings;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.rules.Referee;
import gomoku.arena.Plans;
import gomoku.arena.TestArena;
import gomoku.testkit.SharedData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningFileTest {
    @TempDir
    Path folder;

    private TestArena testArena;

    @BeforeEach
    void start() {
        testArena = new TestArena(folder);
    }

    @AfterEach
    void stop() {
        testArena.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i8i5",
                "H8, I8, I5\r\n",
                "1. h8 2. i8 3. i5",
                "0,0, 1,0, 1,3",
                "0.0,0.0,1.0,0.0,1.0,3.0",
                "0,0,1,0,1,3,\n\n",
                "0;0;1;0;1;3\r",
                "０，０，１，０，１，３",
                "\uFEFF# mine\n\"h8\",\"i8\",\"i5\" // sharp",
                "(0,0) (+1,0) (1,3)",
                "0\t0\t1\t0\t1\t3"
            })
    void everySpellingIsTheSameOpening(String text) throws IOException {
        OpeningFile.Contents contents = read(text, "freestyle", 15).value();

        assertThat(contents.openings()).containsExactly(Plans.points("h8i8i5"));
        assertThat(contents.warnings()).isEmpty();
    }

    @Test
    void offsetsOnAnEvenBoardCountFromTenTenAndDownwards() throws IOException {
        assertThat(read("0,0, -10,-10, 9,9", "freestyle", 20).value().openings())
                .containsExactly(Plans.points("k10 a20 t1"));
    }

    @Test
    void aTitleIsPassedOverWithAWord() throws IOException {
        OpeningFile.Contents contents = read("Club openings for 15x15, March 2024\nh8i9\n", "freestyle", 15)
                .value();

        assertThat(contents.openings()).containsExactly(Plans.points("h8i9"));
        assertThat(contents.warnings()).singleElement().asString().contains("line 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-UTF-16LE-BOM", "UTF-16", "UTF-16LE", "UTF-16BE", "GBK"})
    void windowsEncodingsAreRead(String charset) throws IOException {
        Path file = Files.write(folder.resolve("wide.txt"), "1 开局库\r\n0，0，1，-1\r\n".getBytes(Charset.forName(charset)));

        assertThat(OpeningFile.read(file, referee("freestyle", 15)).value().openings())
                .containsExactly(Plans.points("h8i9"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,0, 1|pairs of whole numbers",
                "0,0, 1,(1)|in brackets",
                "n/a,0, 1,0|not a move",
                "0,0, 1.5,0|whole numbers",
                "9,0|off the 15x15 board",
                "h8h8|h8",
                "h8 z9|z9",
                "h8 pass|only stones",
                "h8 i9 oops|oops",
                "a1b1a2b2a3b3a4b4a5|a5 ends the game",
                "h8a1h9a3i10a5j10a7h10|h10"
            })
    void aBadOpeningIsNamedWithItsLine(String line, String cause) throws IOException {
        assertThat(read("h8\n" + line, "renju", 15).refusal()).contains("line 2", cause);
    }

    @Test
    void anEmptyMissingOrHugeFileIsRefused() throws IOException {
        assertThat(read("# nothing\n", "freestyle", 15).refusal()).contains("has no openings");
        assertThat(read("h8\n".repeat(2_000_000), "freestyle", 15).refusal()).contains("4 MB");
        assertThat(OpeningFile.read(folder.resolve("none"), referee("freestyle", 15))
                        .refusal())
                .contains("no such file");
    }

    @ParameterizedTest
    @CsvSource({
        "opening-files, cli_offset_20x20.txt, freestyle, 20", "opening-files, cli_pos_20x20.txt, freestyle, 20",
        "opening-files, judge_openings_20.txt, freestyle, 20", "opening-files, piskvork_openings.txt, freestyle, 20",
        "openings, freestyle-15.txt, freestyle, 15", "openings, renju-15.txt, renju, 15"
    })
    void otherProgramsFilesAreReadToTheLastLine(String kind, String name, String rule, int size) throws IOException {
        Path file = SharedData.folder(kind).resolve(name);

        assertThat(OpeningFile.read(file, referee(rule, size)).value().openings())
                .hasSameSizeAs(Files.readAllLines(file).stream()
                        .filter(line -> !line.isBlank())
                        .toList());
    }

    private Ruling<OpeningFile.Contents> read(String text, String rule, int size) throws IOException {
        return OpeningFile.read(Files.writeString(folder.resolve("openings.txt"), text), referee(rule, size));
    }

    private Referee referee(String rule, int size) {
        return testArena.engine.boards().referee(rule, size).value();
    }
}
