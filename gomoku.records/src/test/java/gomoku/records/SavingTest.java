package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.MoveList;
import gomoku.api.format.PendingSave;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavingTest {
    private static final String BEFORE =
            "第一局\r\n(;GM[4]SZ[15]PB[张伟]C[这是一局很好的棋 (a)] ;B[aa])\r\n(;GM[4]SZ[99];B[aa])\r\n";
    private static final String GAME = "(;GM[4]SZ[15]RU[freestyle]PB[李明]\r\n;B[hh];W[ii])";
    private static final String AFTER = " 以下是最后一局\r\n(;GM[4]SZ[15]XX[odd]PW[王芳];B[cc](;W[dd])(;W[ee]))\r\n";

    private final Shelf shelf = new Shelf();
    private final Records records = shelf.records();

    @AfterEach
    void closeShelf() {
        shelf.close();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "GBK, false", "UTF-16LE, true"})
    void aGameGoesBackIntoItsCollectionAndEveryOtherByteStays(Charset charset, boolean marked) throws IOException {
        String before = (marked ? "\uFEFF" : "") + BEFORE;
        LoadedGame game = shelf.read("c.sgf", (before + GAME + AFTER).getBytes(charset))
                .value()
                .get(1);

        RecordFile file = saveUnasked(commented(game, "好棋"), game.file().orElseThrow());
        saveUnasked(commented(game, "妙手 (b)]"), file);

        assertThat(file.gameNumber()).hasValue(2);
        assertThat(Files.readAllBytes(file.path()))
                .startsWith(before.getBytes(charset))
                .endsWith(AFTER.getBytes(charset));
        assertThat(commentsIn("c.sgf")).containsExactly("这是一局很好的棋 (a)", "妙手 (b)]", "");
    }

    @Test
    void aCollectionThatHasChangedKeepsItsChangesAndNeverLosesAGame() throws IOException {
        LoadedGame game = shelf.read("c.sgf", GAME + AFTER).value().get(0);
        RecordFile file = game.file().orElseThrow();
        Files.writeString(file.path(), BEFORE + GAME + AFTER);

        PendingSave moved = records.prepareSave(commented(game, "mine"), file).value();
        assertThat(String.join(" ", moved.cautions())).contains("has changed", "replaces game 2");
        moved.commit().value();
        assertThat(Files.readString(file.path()))
                .startsWith(BEFORE)
                .endsWith(AFTER)
                .contains("C[mine]");

        Files.writeString(file.path(), BEFORE + AFTER);
        PendingSave gone = records.prepareSave(commented(game, "mine"), file).value();
        assertThat(String.join(" ", gone.cautions())).contains("adds it as game 3");
        assertThat(moved.commit().refusal()).contains("changed in the meantime");
        saveUnasked(commented(game, "again"), gone.commit().value());
        assertThat(Files.readString(file.path())).startsWith(BEFORE + AFTER);
        assertThat(commentsIn("c.sgf")).hasSize(3).endsWith("again");
    }

    @Test
    void onlyAChangeOfContentCountsAsOne() throws IOException {
        LoadedGame game = shelf.open("g.sgf", GAME);
        RecordFile file = game.file().orElseThrow();
        FileTime time = Files.getLastModifiedTime(file.path());
        Files.writeString(file.path(), GAME.replace("ii", "jj"));
        Files.setLastModifiedTime(file.path(), time);
        assertThat(records.prepareSave(game.record(), file).value().cautions()).isNotEmpty();

        Files.writeString(file.path(), GAME);
        saveUnasked(game.record(), file);
    }

    @Test
    void anotherFileIsReplacedButAnotherCollectionIsAddedToOrLeftAlone() {
        GameRecord game = Shelf.game("renju", "h8");
        assertThat(prepareAs(game, shelf.put("one.sgf", utf8(GAME))).value().replacesFile())
                .isTrue();

        prepareAs(game, shelf.put("many.sgf", utf8(GAME + GAME)))
                .value()
                .commit()
                .value();
        assertThat(commentsIn("many.sgf")).hasSize(3);

        String list = "h8 i9 j10\n\nh8 h9 i8\n";
        LoadedGame listed = shelf.read("many.txt", list).value().get(1);
        assertThat(records.prepareSave(game, listed.file().orElseThrow()).refusal())
                .contains("other games");
        assertThat(prepareAs(game, shelf.path("many.txt")).refusal()).contains("other games");
    }

    @ParameterizedTest
    @CsvSource({"a.lib, true", "a.psq, false", "a.pos, false", "a.txt, false"})
    void aFileIsSavedInItsOwnFormatAndAsksOnlyForWhatThatCannotHold(String name, boolean holdsComments) {
        shelf.save(Shelf.game("renju", "h8 i9"), name);
        LoadedGame game =
                records.read(shelf.path(name), ReadOptions.DEFAULTS).value().get(0);
        RecordFile file = saveUnasked(
                game.record().toBuilder()
                        .actions(MoveList.parse("h8 i9 j10").value())
                        .build(),
                game.file().orElseThrow());

        assertThat(shelf.moves(
                        records.read(file.path(), ReadOptions.DEFAULTS).value().get(0)))
                .isEqualTo("h8 i9 j10");
        assertThat(records.prepareSave(commented(game, "x"), file).value().leftOut())
                .hasSize(holdsComments ? 0 : 1);
    }

    @Test
    void whatCouldNotBeReadIsNotDroppedInSilence() {
        LoadedGame game = shelf.open("g.sgf", "(;GM[4]SZ[15];B[hh];W[hh];B[ii])");

        assertThat(records.prepareSave(game.record(), game.file().orElseThrow())
                        .value()
                        .cautions())
                .singleElement()
                .asString()
                .contains("left out", "h8");
    }

    @Test
    void aResultThatWasOverruledIsAtStakeButMovesAfterAnEndingAreNot() {
        String five = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dc];B[ea]";
        LoadedGame overruled = shelf.open("a.sgf", "(;GM[4]SZ[15]RU[freestyle]RE[W+]" + five + ")");
        assertThat(records.prepareSave(overruled.record(), overruled.file().orElseThrow())
                        .value()
                        .cautions())
                .singleElement()
                .asString()
                .contains("gives the result");

        LoadedGame foul = shelf.open(
                "b.sgf", "(;GM[4]SZ[15]RU[renju];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh];W[ia])");
        assertThat(foul.warnings()).anyMatch(warning -> warning.contains("play goes on"));
        saveUnasked(commented(foul, "mine"), foul.file().orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "GBK"})
    void aGameGoesBackIntoItsZipArchive(Charset names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (String name : List.of("第一轮对局.sgf", "比赛说明.doc", "第二轮/对局.sgf")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(utf8(name.endsWith("sgf") ? GAME + AFTER : "?"));
            }
        }
        LoadedGame game = shelf.read("a.zip", bytes.toByteArray()).value().get(2);

        saveUnasked(commented(game, "mine"), game.file().orElseThrow());

        assertThat(commentsIn("a.zip")).containsExactly("", "", "mine", "");
        try (ZipFile zip = new ZipFile(shelf.path("a.zip").toFile(), names)) {
            assertThat(zip.getInputStream(zip.getEntry("第一轮对局.sgf"))).hasBinaryContent(utf8(GAME + AFTER));
            assertThat(zip.getInputStream(zip.getEntry("比赛说明.doc"))).hasContent("?");
        }
    }

    @Test
    void aGameGoesBackIntoItsGzipArchive() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(utf8(GAME + AFTER));
        }
        LoadedGame game = shelf.read("a.sgf.gz", bytes.toByteArray()).value().get(0);

        saveUnasked(commented(game, "mine"), game.file().orElseThrow());

        try (InputStream in = new GZIPInputStream(Files.newInputStream(shelf.path("a.sgf.gz")))) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                    .contains("C[mine]")
                    .endsWith(AFTER);
        }
    }

    @Test
    void whatIsReplacedCanBeHadBackWithinBounds() {
        LoadedGame game = shelf.open("g.sgf", GAME);
        RecordFile file = saveUnasked(commented(game, "first"), game.file().orElseThrow());
        saveUnasked(commented(game, "first"), file);
        assertThat(records.earlierVersions()).hasSize(1);

        assertThat(records.restore(records.earlierVersions().get(0)).value()).hasBinaryContent(utf8(GAME));
        assertThat(records.earlierVersions().get(0).copy())
                .content(StandardCharsets.UTF_8)
                .contains("C[first]");

        for (int i = 0; i < Versions.MOST_OF_ONE_FILE; i++) {
            shelf.save(commented(game, "number " + i), "g.sgf");
        }
        assertThat(records.earlierVersions()).hasSize(Versions.MOST_OF_ONE_FILE);
        assertThat(records.earlierVersions().get(0).copy())
                .content(StandardCharsets.UTF_8)
                .contains("number 18");
    }

    @Test
    void theDraftOfAKilledSaveGoesWithTheNextSaveThereOrTheNextStart() throws IOException {
        String name = ".gomoku-" + UUID.randomUUID() + ".tmp";
        Path draft = shelf.put(name, utf8("(;"));
        Path stranger = shelf.put(".gomoku-notes.tmp", utf8("mine"));
        shelf.save(Shelf.game("renju", "h8"), "a.sgf");
        assertThat(draft).doesNotExist();

        shelf.put(name, utf8("(;"));
        Path note = Files.writeString(
                shelf.home().resolve("saving/note"), draft.getParent().toString());
        shelf.restarted();
        assertThat(List.of(draft, note)).noneMatch(Files::exists);
        assertThat(stranger).exists();
    }

    private RecordFile saveUnasked(GameRecord game, RecordFile file) {
        PendingSave save = records.prepareSave(game, file).value();
        assertThat(save.cautions()).isEmpty();
        assertThat(save.leftOut()).isEmpty();
        assertThat(save.replacesFile()).isFalse();
        return save.commit().value();
    }

    private Ruling<PendingSave> prepareAs(GameRecord game, Path path) {
        return records.prepareSave(game, RecordFile.of(path));
    }

    private List<String> commentsIn(String name) {
        return records.read(shelf.path(name), ReadOptions.DEFAULTS).value().stream()
                .map(game -> game.record().root().comment())
                .toList();
    }

    private static GameRecord commented(LoadedGame game, String comment) {
        return game.record().toBuilder()
                .root(game.record().root().withComment(comment))
                .build();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
