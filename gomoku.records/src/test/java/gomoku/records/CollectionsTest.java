package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Move;
import gomoku.api.board.Position;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.Node;
import gomoku.api.rules.RuleSet;
import gomoku.records.tree.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Many games, large trees and archives. */
class CollectionsTest extends OnShelf {
    @ParameterizedTest
    @EnumSource(
            value = TextSample.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SAV", "PSQ"})
    void oneGameOpensWithoutReplayingTheOthers(TextSample format) {
        Random random = new Random(1);
        List<TextSample.Game> written = Stream.generate(() -> TextSample.Game.random(random, false))
                .limit(200)
                .toList();
        AtomicInteger played = new AtomicInteger();
        shelf.install(new RuleSet() {
            @Override
            public String id() {
                return "counting";
            }

            @Override
            public String name() {
                return "Counting";
            }

            @Override
            public Ruling<Position> play(Position position, Move move) {
                played.incrementAndGet();
                return Ruling.accepted(position.after(move));
            }
        });
        Path file = shelf.put(format.fileName, format.write(written).getBytes(StandardCharsets.UTF_8));

        List<LoadedGame> games = shelf.records()
                .read(file, ReadOptions.DEFAULTS.withRule("counting"))
                .value();

        assertThat(games)
                .map(game -> game.header().moveCount())
                .isEqualTo(written.stream().map(game -> game.actions().size()).toList());
        assertThat(played).hasValue(0);
        assertThat(games.get(150).record()).isSameAs(games.get(150).record());
        assertThat(played.get())
                .isBetween(
                        written.get(150).actions().size(),
                        2 * written.get(150).actions().size());
    }

    @Test
    void aLaterGameOfACollectionKnowsItsLines() {
        List<LoadedGame> games =
                shelf.read("a.sgf", "(;SZ[15];B[hh])\n\n(;SZ[15];B[hh]\n;W[?])").value();

        assertThat(games.get(1).warnings().get(0)).startsWith("Move 2 (line 4, column 1)");
    }

    @Test
    void theFilesInAZipOpenAsOneCollection() throws IOException {
        String psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\nAnn\nBob\n-1\n1,Renju\n";
        byte[] zip = zip(
                "round/",
                "",
                "round/0_1_2_2.psq",
                psq,
                "棋谱.txt",
                "h8 i9 1-0\nh8 h9",
                "notes.doc",
                "Dear Ann",
                "__MACOSX/._a",
                "x");

        List<LoadedGame> games = shelf.read("games.dat", zip).value();

        assertThat(games)
                .map(game -> game.header().archiveEntry())
                .containsExactly("round/0_1_2_2.psq", "棋谱.txt", "棋谱.txt");
        assertThat(games.get(0).title()).isEqualTo("Ann – Bob, 1 move, White wins");
        assertThat(games.get(2).warnings())
                .filteredOn(warning -> !warning.contains("assumed"))
                .singleElement()
                .asString()
                .startsWith("1 file of the archive is left out. notes.doc: No game was found");
    }

    @Test
    void aZipThatIsCutShortGivesItsWholeFilesAndSaysSo() throws IOException {
        byte[] zip = zip("a.txt", "h8 i9", "b.txt", "h8 h9");
        int second = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\3\4");

        for (int length : List.of(second, second + 10, second + 37)) {
            assertThat(shelf.open("a.zip", Arrays.copyOf(zip, length))
                            .warnings()
                            .get(0))
                    .contains("stops after 1 file");
        }
    }

    @Test
    void aGzipFileIsKnownByTheNameInsideIt() throws IOException {
        LoadedGame game = shelf.open("games.renju.gz", gzip("white h8 i9".getBytes(StandardCharsets.UTF_8)));

        assertThat(game.record().ruleId()).isEqualTo("renju");
        assertThat(shelf.read("a.rar", "Rar!\u001A\u0007\0 h8 i9 j10").refusal())
                .contains(".rar archive");
    }

    @Test
    void anArchiveIsLimitedByWhatItUnpacksTo() throws IOException {
        byte[] megabyte = gzip(new byte[1 << 20]);
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (int i = 0; i <= Limits.BYTES >> 20; i++) {
            members.write(megabyte);
        }

        assertThat(shelf.read("a.gz", members.toByteArray()).refusal())
                .contains("unpacks to more than the limit of 512 MB");
    }

    @Test
    void aLargeTreeSharesEqualSubtreesAndNothingElse() {
        int lines = 60_000;
        StringBuilder sgf = new StringBuilder("(;SZ[15]RU[0]");
        for (int i = 0; i < lines; i++) {
            sgf.append(i % 3 == 0 ? "(;B[hh];W[ii]C[x];B[jj])" : "(;B[hh];W[ii];B[jj])");
        }

        List<Node> read = shelf.open("a.sgf", sgf + ")").record().root().children();

        assertThat(IntStream.range(0, lines))
                .allMatch(i -> read.get(i).children().get(0).comment().isEmpty() == (i % 3 != 0));
        assertThat(read.get(lines - 1)).isSameAs(read.get(lines - 2));
    }

    /** Names and contents in turn. The names are in GBK, as Chinese Windows writes them. */
    static byte[] zip(String... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("GBK"))) {
            for (int i = 0; i < files.length; i += 2) {
                ZipEntry entry = new ZipEntry(files[i]);
                entry.setTime(1_700_000_000_000L);
                zip.putNextEntry(entry);
                zip.write(files[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
