package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import gomoku.records.text.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small files as other programs and sites write them, each with its right answer. */
class ImportCasesTest extends OnShelf {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            list-1-number-at-line-end.txt     | 1/1 | freestyle | h8 i9 j10 g7               | Black – White, 4 moves
            list-2-three-games-one-a-line.txt | 2/3 | freestyle | c3 d4 e5 f6                | Black – White, 4 moves
            list-3-dashes-are-a-pass.txt      | 1/1 | freestyle | h8 i9 j10 g7 pass f6 e5    | Black – White, 7 moves
            list-4-winner-first.txt           | 1/2 | freestyle | h8 i9 j10 g7               | Black – White, 4 moves, White wins
            list-4-winner-first.txt           | 2/2 | freestyle | h8 h9 h10                  | Black – White, 3 moves, Black wins
            playok-1-wrapped-number.txt       | 1/1 | standard  | h8 a1 i8 a2 j8 a3 k8 c1 l8 | bob – ann, 9 moves, Black wins
            playok-2-name-like-a-point.txt    | 1/1 | standard  | h8 i9 j8 g9 g10            | bob – k12, 5 moves, Black wins
            playok-3-results-and-names.txt    | 1/2 | standard  | h8 i9 j8 g9 g10            | ann – bob, 5 moves, Black wins
            playok-3-results-and-names.txt    | 2/2 | standard  | h8 h9 j10 i9 i8            | ann – bob, 5 moves, Black wins
            rif-1-three-games.rif             | 1/3 | renju     | h8 h9 h6 i10 i6 i9         | Ann Õun – Bo Li, 6 moves, White wins
            rif-1-three-games.rif             | 2/3 | renju     | h8 g7 g6 f7 f5 h7 i7       | Bo Li – Ann Õun, 7 moves, Draw
            rif-1-three-games.rif             | 3/3 | standard  | ''                         | Ann Õun – Bo Li, 0 moves, Black wins
            renjuoffline-1.xml                | 1/1 | renju     | h8 h9 h6 i10 i6 i9         | ann – bob, 6 moves, White wins
            bdt-1.bdt                         | 1/1 | renju     | h8 h9 h6 i10 i6 i9         | Ann – Bob, 6 moves, White wins
            yixin-1.sav                       | 1/1 | freestyle | h8 i9 k10                  | Black – White, 3 moves
            ccgc-1.txt                        | 1/1 | renju     | h8 i9 j10 g9               | 甲队 – 乙队, 4 moves, Black wins
            littlegolem-1.sgf                 | 1/1 | freestyle | h8 i9 j10                  | ann – bob, 3 moves, Black wins
            sgf-1-rule-classic.sgf            | 1/1 | renju     | h8 h9 h6 i10 i6            | Black – White, 5 moves
            sgf-2-rule-swap2.sgf              | 1/1 | standard  | h8 h9 h6 i10 i6            | Black – White, 5 moves
            sgf-4-info-in-second-node.sgf     | 1/1 | renju     | h8 h9                      | Ann – Bob, 2 moves, Black wins
            psq-1-engine-error.psq            | 1/1 | freestyle | h8 i7 h7                   | pbrain-a.exe – pbrain-b.exe, 3 moves, Black wins
            psq-2-human.psq                   | 1/1 | freestyle | h8 i7                      | Black – pbrain-b.exe, 2 moves
            """)
    void aFileGivesItsGamesUnderAnyName(String name, String which, String rule, String moves, String title) {
        for (String savedAs : List.of(name, "renamed.txt")) {
            List<LoadedGame> games = shelf.read(savedAs, content(name)).value();
            LoadedGame game = games.get(which.charAt(0) - '1');

            assertThat(games).hasSize(which.charAt(2) - '0');
            assertThat(List.of(game.record().ruleId(), shelf.moves(game), game.title()))
                    .containsExactly(rule, moves, title);
            assertThat(game.warnings()).allMatch(warning -> warning.contains("assumed") || name.startsWith("list-2"));
        }
    }

    @ParameterizedTest
    @CsvSource({"rif-1-three-games.rif, 2024-01-02, Club & friends, Bo Li", "bdt-1.bdt, 2024, Club, Bob"})
    void aDatabasesSwapAndOffersBecomeTheOpening(String name, String date, String event, String opener) {
        LoadedGame game = first(name);

        assertThat(game.record().openingId()).contains("rif");
        assertThat(game.record().line())
                .map(Node::toString)
                .containsSequence("h6", "swap", "i10", "offer i6", "offer g9", "pick i6");
        assertThat(List.of(
                        game.header().date(),
                        game.header().event(),
                        game.record().name(Seat.FIRST)))
                .containsExactly(date, event, opener);
    }

    @ParameterizedTest
    @CsvSource({
        "name=\"Classic\", name=\"Sakata\", is not one that Gomoku has",
        "h8 h9 h6 i10, h8 h9 a1 i10, without the opening protocol rif"
    })
    void anOpeningThatCannotBeFollowedKeepsTheMovesTheNamesAndTheResult(String old, String changed, String remark) {
        LoadedGame game = shelf.read("a.rif", text("rif-1-three-games.rif").replace(old, changed))
                .value()
                .get(0);

        assertThat(game.record().openingId()).isEmpty();
        assertThat(Header.of(game.record(), "").title()).isEqualTo("Ann Õun – Bo Li, 6 moves, White wins");
        assertThat(game.record().root().comment()).contains("swapped", "g9");
        assertThat(game.warnings()).singleElement().asString().contains(remark);
    }

    @Test
    void damageInADatabaseSparesItsOtherGames() {
        String rif = text("rif-1-three-games.rif")
                .replace("Club &amp;", "&copy; Club &")
                .replace("2024-01-02\" end", "2925-01-00\" end")
                .replace("</move>\n<info>", "</mvoe>\n<info>");
        List<LoadedGame> games =
                shelf.read("a.rif", rif.substring(0, rif.indexOf("</games>"))).value();

        assertThat(List.of(games.get(0).header().event(), games.get(0).header().date()))
                .containsExactly("© Club & friends", "2024-01");
        assertThat(games.get(1).warnings().get(0)).contains("cannot be read", "line 36");
        assertThat(games.get(2).warnings()).singleElement().asString().contains("cut short");
    }

    @ParameterizedTest
    @CsvSource({"'', UTF-8, Mie\u0308", "' encoding=\"ISO-8859-2\"', ISO-8859-2, Dvořák"})
    void xmlIsInTheCharacterSetThatItDeclares(String declaration, String charset, String name) {
        String xml =
                text("renjuoffline-1.xml").replace("?>", declaration + "?>").replace("ann", name);

        assertThat(shelf.open("a.xml", xml.getBytes(Charset.forName(charset)))
                        .header()
                        .name(Colour.BLACK))
                .isEqualTo(name);
    }

    @Test
    void aTeamsNameMaySoundLikeAResult() {
        assertThat(shelf.open("a.txt", "{[C5][白云必胜队][乙队][先手胜][2024.01.02][CCGC];B(H,8)}")
                        .title())
                .isEqualTo("白云必胜队 – 乙队, 1 move, Black wins");
    }

    @Test
    void aGameGoesOnAfterAFoulThatNobodyClaimed() {
        LoadedGame game = first("sgf-3-unclaimed-foul.sgf");

        assertThat(game.record().ruleId()).isEqualTo("renju");
        assertThat(shelf.end(game.record()).moveCount()).isEqualTo(12);
        assertThat(game.record().result().orElseThrow()).hasToString("Black wins: White resigned");
        assertThat(game.warnings())
                .containsExactly("Move 9: Black played a forbidden double three at h8, but play goes on.");
    }

    @ParameterizedTest
    @CsvSource({"B+R, Black wins", "B+, White wins"})
    void aLastMoveThatFoulsYieldsOnlyToAResultThatSaysHow(String stated, String result) {
        String sgf = text("sgf-3-unclaimed-foul.sgf")
                .replace(";W[ai];B[fh];W[ak]", "")
                .replace("B+R", stated);

        assertThat(shelf.open("a.sgf", sgf).record().result().orElseThrow().headline())
                .isEqualTo(result);
    }

    @Test
    void oneSideLineDoesNotChangeALibrarysRule() {
        LoadedGame game = first("lib-1-one-side-line-after-a-foul.lib");

        assertThat(game.record().ruleId()).isEqualTo("renju");
        assertThat(game.warnings().get(0)).contains("in the variation", "play goes on");
    }

    @Test
    void aResignationMoveAndAnEscapedColonKeepTheirMeaning() {
        assertThat(first("littlegolem-1.sgf").record().result().orElseThrow())
                .hasToString("Black wins: White resigned");
        assertThat(shelf.saveText(first("sgf-5-escapes.sgf").record(), "a.sgf"))
                .contains("FG[257:a\\:b]", "LB[aa:x\\:y]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GBK", "Big5", "Shift_JIS", "UTF-16"})
    void aDiagramIsASetUpAndItsAnswersAreNoGame(String charset) {
        for (String name : List.of("diagram-1.txt", "diagram-2-with-answers.txt")) {
            LoadedGame game = shelf.open("a.txt", text(name).getBytes(Charset.forName(charset)));

            assertThat(shelf.end(game.record()))
                    .hasToString("15x15 black [h8, i8, j8] white [a1, h9, i9], Black to move");
            assertThat(game.warnings().get(0).contains("not read as moves")).isEqualTo(name.contains("answers"));
        }
    }

    @Test
    void aTitleNamesTheSideToMoveForARunOfDiagrams() {
        String diagram = text("diagram-1.txt");
        List<LoadedGame> games = shelf.read("a.txt", "白先\n1\n" + diagram + "2\n" + diagram + "3 黑先\n" + diagram)
                .value();

        assertThat(games)
                .map(game -> shelf.end(game.record()).toMove())
                .containsExactly(Colour.WHITE, Colour.WHITE, Colour.BLACK);
        assertThat(games).map(LoadedGame::title).containsExactly("1", "2", "3 黑先");
    }

    @Test
    void linksGiveTheirPositions() {
        List<String> lines = text("urls-1.txt").lines().toList();

        for (int line : List.of(0, 1, 2, 4, 5, 6)) {
            assertThat(shelf.moves(paste(lines.get(line)).value().get(0))).isEqualTo("h8 i9 j10 g7");
        }
        assertThat(shelf.end(paste(lines.get(3)).value().get(0).record()))
                .hasToString("15x15 black [c3, h8] white [d4, i9], Black to move");
        assertThat(paste(lines.get(7)).refusal()).contains("holds no moves");
        assertThat(paste(text("urls-1.txt")).value()).hasSize(7);
    }

    @Test
    void aLinkMayHoldAWholeRecordOrBeginWithWhite() {
        String record = Base64.getUrlEncoder().encodeToString(content("playok-1-wrapped-number.txt"));
        GameRecord inverted =
                paste("renju-note.com/#g:H8I9J10,o:i,c:1").value().get(0).record();

        assertThat(paste("https://www.playok.com/p/?g=gm." + record)
                        .value()
                        .get(0)
                        .title())
                .startsWith("bob – ann, 9 moves");
        assertThat(shelf.end(inverted)).hasToString("15x15 black [] white [h8], Black to move");
    }

    private Ruling<List<LoadedGame>> paste(String text) {
        return shelf.records().readText(text, ReadOptions.DEFAULTS);
    }

    private LoadedGame first(String name) {
        return shelf.read(name, content(name)).value().get(0);
    }

    private static String text(String name) {
        return new String(content(name), StandardCharsets.UTF_8);
    }

    private static byte[] content(String name) {
        try (InputStream in = ImportCasesTest.class.getResourceAsStream("cases/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
