package gomoku.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.format.ReadOptions;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.ImportReport;
import gomoku.api.library.LibraryGame;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    private static final String THREE = "black h8 h9 h10\nwhite h8 i9 j10\ndraw h8 i9 j9\n";

    @TempDir
    Path folder;

    private LibraryFixture home;

    @BeforeEach
    void open() {
        home = new LibraryFixture(folder);
    }

    @AfterEach
    void close() {
        home.close();
    }

    @Test
    void aFolderIsImportedOnceAndEverythingSkippedIsNamed() throws IOException {
        home.write("club/a.renju", THREE);
        home.write("club/.hidden", "not a game");
        home.write("club/deep/notes.txt", "not a game");
        home.write("club/deep/two.sgf", "(;SZ[15]RU[renju];B[hh];W[ii];B[hh])(;SZ[15]RU[renju])");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("club/more.zip")))) {
            zip.putNextEntry(new ZipEntry("again.renju"));
            zip.write(THREE.getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("empty.sgf"));
        }

        ImportReport first = home.add(folder.resolve("club"));
        ImportReport second = home.add(folder.resolve("club"));

        assertThat(List.of(first.added(), first.duplicates(), second.added(), second.duplicates()))
                .containsExactly(4, 3, 0, 7);
        assertThat(first.failures())
                .satisfiesExactly(
                        line -> assertThat(line).contains("notes.txt: "),
                        line -> assertThat(line).endsWith("two.sgf, game 2: It gives no move."),
                        line -> assertThat(line).endsWith("more.zip: empty.sgf: It is empty."));
        assertThat(first.warnings())
                .satisfiesExactly(
                        line -> assertThat(line).contains("a.renju, game 1 and 5 more: The rule is not stored"),
                        line -> assertThat(line).contains("two.sgf, game 1: Move 3 (h8): h8 is already occupied."));
        assertThat(home.library.collections().value()).containsExactly(entry("club", 4));
    }

    @Test
    void anExportHoldsTheWholeGamesAndAddsNothingWhenItComesBack() throws IOException {
        Path original = home.write(
                "notes.sgf",
                "(;CA[UTF-8]RU[renju]PB[a\\]b\\\\ (;B[aa\\])]PW[曹冬]RO[2]RE[W+T];B[hh]C[why;\\]](;W[hg]TR[hh])(;W[ig]))");
        home.add(original);
        home.add("a.renju", THREE);
        Path out = folder.resolve("out.sgf");

        assertThat(home.library.export(home.ids(GameFilter.ALL), out).value()).isEmpty();

        GameRecord exported =
                home.records.read(out, ReadOptions.DEFAULTS).value().get(0).record();
        GameRecord given =
                home.records.read(original, ReadOptions.DEFAULTS).value().get(0).record();
        assertThat(exported.root().hasSameTreeAs(given.root())).isTrue();
        assertThat(exported.name(Seat.FIRST)).isEqualTo("a]b\\ (;B[aa])");
        assertThat(home.add(out))
                .extracting(ImportReport::added, ImportReport::duplicates)
                .containsExactly(0, 4);
        assertThat(home.library.export(List.of(2, 3), folder.resolve("out.psq")).value())
                .singleElement()
                .asString()
                .contains("1 more game");
        assertThat(home.library.export(List.of(1, 99), out).refusal()).contains("no game 99");
        assertThat(home.records.read(out, ReadOptions.DEFAULTS).value()).hasSize(4);
        assertThat(home.library
                        .export(List.of(1, 99), folder.resolve("new.sgf"))
                        .refusal())
                .contains("no game 99");
        assertThat(folder.resolve("new.sgf")).doesNotExist();
    }

    @Test
    void aGameStaysForAsLongAsACollectionHasIt() throws IOException {
        home.add("a.renju", THREE);
        home.add("b.renju", "black h8 h9 h10\nblack a1 a2 a3\n");

        assertThat(home.library.rename("b", "a").refusal()).contains("already");
        assertThat(home.library.rename("b", " 李's  games ").value()).isEqualTo("李's games");
        assertThat(home.library.remove("a").value()).isEqualTo(2);
        assertThat(home.ids(GameFilter.ALL.with(Field.COLLECTION, "李's games"))).containsExactly(1, 4);
        assertThat(home.library.remove("李's games").value()).isEqualTo(2);
        home.add("a.renju", THREE);
        assertThat(home.ids(GameFilter.ALL.reaching("renju", LibraryFixture.position("h8 i9"))))
                .containsExactly(6, 7);
    }

    @Test
    void aCancelledImportKeepsWhatItHadAndCanBeRepeated() throws IOException {
        Path file = home.write("a.renju", THREE);
        AtomicBoolean cancelled = new AtomicBoolean();

        ImportReport report = home.library.importFiles(
                List.of(file),
                "Mine",
                ReadOptions.DEFAULTS.withProgress(part -> cancelled.set(true)).cancelledWhen(cancelled::get));

        assertThat(report.interruption()).contains("The import was cancelled.");
        assertThat(home.library.collections().value()).containsExactly(entry("Mine", 1));
        assertThat(home.add(file))
                .extracting(ImportReport::added, ImportReport::duplicates)
                .containsExactly(2, 1);
    }

    @Test
    void ownGamesArriveWhenTheyEndEvenIfTheyAreStillOnTheBoard() {
        try (Game unfinished = begin();
                Game game = begin();
                Game twin = begin()) {
            unfinished.shelve();
            assertThat(home.games()).isEmpty();
            game.resign(Seat.SECOND).join().value();
            twin.resign(Seat.SECOND).join().value();
            assertThat(home.games()).hasSize(2).allSatisfy(own -> {
                assertThat(own.name(Colour.BLACK)).isEqualTo("Ann");
                assertThat(own.date()).matches("\\d{4}-\\d\\d-\\d\\d");
            });

            Snapshot asked = game.takeBack(Seat.SECOND).join().value();
            game.answer(Seat.FIRST, asked.proposal().orElseThrow(), true).join().value();
            play(game, "a1");
            game.resign(Seat.FIRST).join().value();
            assertThat(home.games()).map(LibraryGame::result).containsExactly("black", "white");

            assertThat(home.library.remove("My games").value()).isEqualTo(2);
            try (LibraryFixture other = new LibraryFixture(folder)) {
                assertThat(other.games()).isEmpty();
            }
        }
    }

    private Game begin() {
        Game game = home.engine
                .games()
                .start(GameSettings.builder()
                        .autosave(true)
                        .name(Seat.FIRST, "Ann")
                        .build())
                .value();
        play(game, "h8");
        play(game, "h9");
        return game;
    }

    private static void play(Game game, String point) {
        game.act(
                        game.snapshot().decision().orElseThrow().seat(),
                        game.snapshot().token(),
                        Action.place(Point.of(point)))
                .join()
                .value();
    }
}
