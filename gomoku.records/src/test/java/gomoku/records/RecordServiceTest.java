package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.format.FileType;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFormat;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.records.tree.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class RecordServiceTest extends OnShelf {
    private static final GameRecord GAME = Shelf.game("renju", "h8 i9 j10");
    private static final String OVERLINE_THEN_MORE = "a1 a8 b1 b9 c1 c8 e1 e9 f1 f8 d1 h8";

    /** A plug-in's format that gets half way. */
    private static final class Faulty implements RecordFormat {
        @Override
        public FileType type() {
            return FileType.of("Faulty", List.of("bad"), FileType.Ability.READ, FileType.Ability.WRITE);
        }

        @Override
        public Match recognise(Reading file) {
            throw new IllegalStateException("cannot look");
        }

        @Override
        public void write(List<GameRecord> games, OutputStream out) throws IOException {
            out.write(new byte[100_000]);
            throw new IOException("No space left on device");
        }
    }

    @Test
    void sgfIsListedFirstAndFormatsComeAndGo() {
        Faulty plugin = new Faulty();
        shelf.records().addFormat(plugin);
        assertThat(shelf.records().types())
                .map(type -> type.extensions().get(0))
                .startsWith("sgf")
                .contains("bad");

        shelf.records().removeFormat(plugin);
        assertThat(shelf.records().write(List.of(GAME), shelf.path("a.bad")).refusal())
                .contains("names no format", ".sgf");
    }

    @Test
    void aFaultyFormatDoesNotKeepOtherFilesFromOpening() {
        shelf.records().addFormat(new Faulty());

        assertThat(shelf.moves(shelf.open("a.bad", "h8 i9"))).isEqualTo("h8 i9");
    }

    @Test
    void aFailedSaveLeavesTheOldFileAndNothingElse() throws IOException {
        shelf.records().addFormat(new Faulty());
        Path file = Files.writeString(shelf.path("a.bad"), "old");

        assertThat(shelf.records().write(List.of(GAME), file).refusal())
                .isEqualTo(file + ": It cannot be saved: No space left on device.");
        assertThat(file).hasContent("old");
        assertThat(file.getParent().toFile().list()).containsExactly("a.bad");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(shelf.path("real.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(shelf.path("link.txt"), file);

        shelf.save(GAME, "link.txt");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("h8 i9 j10");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void filesThatAreNotThereOrHoldNoGameAreNamedWithTheCause() {
        Records records = shelf.records();
        assertThat(records.read(shelf.path("no.sgf"), ReadOptions.DEFAULTS).refusal())
                .endsWith("no.sgf: There is no such file.");
        assertThat(records.read(shelf.path(""), ReadOptions.DEFAULTS).refusal()).contains("a folder");
        assertThat(shelf.read("a.sgf", "").refusal()).endsWith("a.sgf: It is empty.");
        assertThat(shelf.read("a.doc", "Dear Ann").refusal()).contains("No game was found", ".psq");
        assertThat(records.write(List.of(GAME), shelf.path("no/a.sgf")).refusal())
                .contains("folder does not exist");
    }

    @Test
    void aMergeDoesNotClaimThatTheUserAskedForItsRule() {
        LoadedGame merged = text("(;SZ[15]RU[4];B[hh])", ReadOptions.DEFAULTS.mergingInto("caro", 15));
        assertThat(merged.record().ruleId()).isEqualTo("caro");
        assertThat(merged.warnings()).containsExactly("The file gives the rule as renju; it is merged under caro.");
    }

    @Test
    void theRuleComesFromTheUserThenTheFileThenAnAssumption() {
        String renju = "(;SZ[15]RU[4];B[hh])";
        assertThat(text(renju, ReadOptions.DEFAULTS).record().ruleId()).isEqualTo("renju");
        assertThat(text(renju, ReadOptions.DEFAULTS).warnings()).isEmpty();
        assertThat(text(renju, ReadOptions.DEFAULTS.withRule("caro")).warnings())
                .containsExactly("The file gives the rule as renju; caro is used, as asked.");
        assertThat(text("h8", ReadOptions.DEFAULTS.assuming("caro", 19)).warnings())
                .containsExactly("The rule is not stored; caro is assumed.");
    }

    @Test
    void playAfterAnOverlineShowsTheRuleUnlessTheUserNamedIt() {
        LoadedGame assumed = text(OVERLINE_THEN_MORE, ReadOptions.DEFAULTS);
        LoadedGame named = text(OVERLINE_THEN_MORE, ReadOptions.DEFAULTS.withRule("freestyle"));

        assertThat(assumed.record().ruleId()).isEqualTo("standard");
        assertThat(shelf.moves(assumed)).isEqualTo(OVERLINE_THEN_MORE);
        assertThat(named.warnings()).singleElement().asString().startsWith("Move 12 (h8): The game is already over");
        assertThat(named.record().result().orElseThrow().winner()).contains(Colour.BLACK);
    }

    @Test
    void aGameOfAMissingRuleSetKeepsItsRule() {
        LoadedGame game = shelf.open("a.sgf", shelf.save(Shelf.game("pente", "h8 i9"), "a.sgf"));

        assertThat(game.record().ruleId()).isEqualTo("pente");
        assertThat(game.warnings()).singleElement().asString().contains("pente", "without being judged");
    }

    @Test
    void aFormatForOneGameSaysWhatBecomesOfTheOthers() {
        assertThat(shelf.records()
                        .write(List.of(GAME, GAME, GAME), shelf.path("a.psq"))
                        .value())
                .containsExactly("Left out, because a .psq file cannot hold it: 2 more games.");
    }

    @Test
    @Tag("slow")
    void aVeryDeepTreeIsReadAndWrittenWithoutRecursion() {
        int depth = 50_000;
        String sgf = "(;SZ[15]" + "(;B[])(;B[];W[]".repeat(depth / 2) + ")".repeat(depth / 2 + 1);
        ReadOptions freestyle = ReadOptions.DEFAULTS.withRule("freestyle");
        GameRecord game = text(sgf, freestyle).record();

        for (String name : List.of("deep.sgf", "deep.lib")) {
            shelf.save(game, name);
            Node root = shelf.records()
                    .read(shelf.path(name), freestyle)
                    .value()
                    .get(0)
                    .record()
                    .root();
            assertThat(root.hasSameTreeAs(game.root())).isTrue();
        }
    }

    @Test
    void progressRisesToOneAndCancellingEndsIt() {
        String sgf = "(;SZ[15]" + "(;B[hh];W[ii])".repeat(10_000) + ")";
        List<Double> heard = new ArrayList<>();
        ReadOptions options = ReadOptions.DEFAULTS.withProgress(heard::add);

        text(sgf, options);
        assertThat(heard).isSorted().hasSizeBetween(20, 101).endsWith(1.0);

        for (double limit : List.of(0.2, 0.7)) {
            heard.clear();
            ReadOptions impatient = options.cancelledWhen(() -> heard.stream().anyMatch(done -> done > limit));
            assertThat(shelf.records().readText(sgf, impatient).refusal()).contains("cancelled");
            assertThat(heard).allMatch(done -> done < limit + 0.1);
        }
    }

    @Test
    @Tag("slow")
    void filesBeyondTheLimitsAreRefused() throws IOException {
        try (RandomAccessFile huge = new RandomAccessFile(shelf.path("huge.sgf").toFile(), "rw")) {
            huge.setLength(Limits.BYTES + 1L);
        }
        byte[] passes = Arrays.copyOf(shelf.save(GAME, "a.lib"), 2 * Limits.NODES + 100);

        assertThat(shelf.records()
                        .read(shelf.path("huge.sgf"), ReadOptions.DEFAULTS)
                        .refusal())
                .contains("limit of 512 MB");
        assertThat(shelf.read("many.lib", passes).refusal()).contains("limit of 50,000,000 nodes");
        assertThat(shelf.read("many.sgf", "(;SZ[15]" + ";B[]".repeat(Limits.NODES + 1))
                        .refusal())
                .contains("limit of 50,000,000 nodes");
        assertThat(shelf.read("long.txt", "h8" + "\n".repeat(Limits.LINES + 1)).refusal())
                .contains("limit of 2,000,000 lines");
    }

    private LoadedGame text(String text, ReadOptions options) {
        return shelf.records().readText(text, options).value().get(0);
    }
}
