package gomoku.records.sgf;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.clock.Clocks;
import gomoku.api.format.LoadedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import gomoku.records.OnShelf;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SgfFormatTest extends OnShelf {
    private static final String VERSION_1 = """
            (;FF[4]GM[4]CA[UTF-8]AP[Gomoku:1]GKV[1]SZ[15]RU[standard]GKO[swap2]PB[Bob]PW[Ann]RE[W+R]\
            GKE[resignation][Black resigned]GKT[5m+3s]TM[300]OT[3 fischer]GKH[5]
            ;B[hh];W[ig];B[jf];GKA[swap];W[gg]GKS[1.5]GKC[298.5][280]BL[280]WL[298.5]
            ;B[aa])
            """;

    @Test
    void versionOneIsReadAndWrittenAsDocumented() {
        GameRecord game = shelf.open("a.sgf", VERSION_1).record();

        assertThat(game.name(Seat.FIRST)).isEqualTo("Ann");
        assertThat(game.openingId()).contains("swap2");
        assertThat(game.timeControl()).hasToString("5m+3s");
        assertThat(game.line()).map(Node::toString).endsWith("h8", "i9", "j10", "swap", "g9");
        assertThat(game.line().get(5).clocks())
                .contains(new Clocks(Duration.ofMillis(298_500), Duration.ofSeconds(280)));
        assertThat(game.result()).contains(Outcome.win(Colour.WHITE, Outcome.Reason.RESIGNATION, "Black resigned"));
        assertThat(shelf.saveText(game, "b.sgf"))
                .isEqualTo(VERSION_1.replace("GKV[1]", "GKV[1.1]").replace(";GKA[swap]", "GKD[swap]"));
    }

    @Test
    void everyNodeOfAnOpeningHasAMoveAndAPassAValueSoThatRenLibReadsOn() {
        String old = "(;GKV[1]SZ[15]RU[renju]GKO[rif];B[hh];W[hg];B[hj];GKA[swap]GKS[2]C[a, b];W[if]"
                + ";GKA[offer:ij];GKA[offer:gg];B[ij]GKA[pick];W[])";
        GameRecord game = shelf.open("a.sgf", old).record();

        String saved = shelf.saveText(game, "b.sgf");

        assertThat(saved.replace("\n", ""))
                .endsWith(";B[hh];W[hg];B[hj]GKD[swap,2,,,a, b];W[if]GKD[offer:ij][offer:gg];B[ij]GKA[pick];W[tt])");
        assertThat(shelf.open("b.sgf", saved).record().root().hasSameTreeAs(game.root()))
                .isTrue();
    }

    @Test
    void aNewerVersionIsRefusedAndLeftUntouched() {
        String newer = "(;SZ[15];B[hh])" + VERSION_1.replace("GKV[1]SZ[15]", "GKV[2]SZ[hexagon]");

        assertThat(shelf.read("new.sgf", newer).refusal()).contains("new.sgf", "newer version", "\"2\"");
        assertThat(shelf.path("new.sgf")).hasContent(newer);
    }

    @Test
    void otherProgramsPropertiesAreWrittenBack() {
        String foreign = "(;GM[1]SZ[15]RU[Soosyrv-8]RE[B+1]TM[600]EV[Cup]XY[a][b\\]];B[hh]BL[599]5A[ii][jj]LB[zz:far])";

        assertThat(shelf.saveText(shelf.open("a.sgf", foreign).record(), "b.sgf"))
                .contains(
                        "RU[renju]",
                        "GKR[Soosyrv-8]",
                        "RE[B+1]",
                        "TM[600]",
                        "EV[Cup]",
                        "XY[a][b\\]]",
                        "BL[599]",
                        "5A[ii][jj]",
                        "LB[zz:far]");
    }

    @Test
    void aResultThatPlayHasOvertakenIsNotWrittenBack() {
        GameRecord game = shelf.open("a.sgf", "(;SZ[15]RE[B+1];B[hh])").record();

        assertThat(shelf.saveText(game.toBuilder().result(Optional.empty()).build(), "b.sgf"))
                .doesNotContain("RE[");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GM[1]SZ[15]B[hh];W[ig];)            | h8 i9
            (;GM[5]SZ[15];B[hh]W[ig])             | h8 i9
            (GM[4]SZ[15:15];B[h8];W[ I9 ])        | h8 i9
            (;SiZe[15];Black[hh];White[ig])       | h8 i9
            (;SZ[15] 1. ;B[hh], 2. ;W[ig])        | h8 i9
            (;SZ[15];B[hh]C[see [1] too];W[ig])   | h8 i9
            (;SZ[15];B[hh];W[tt];B[];W[aa])       | h8 pass pass a15
            (;SZ[20];B[tt])                       | t1
            (;SZ[15];B[hh](;W[ig])(;W[aa];B[bb])) | h8 i9
            """)
    void looseSyntaxIsUnderstood(String sgf, String moves) {
        LoadedGame game = shelf.open("a.sgf", sgf);

        assertThat(shelf.moves(game)).isEqualTo(moves);
        assertThat(game.warnings()).containsExactly("The rule is not stored; freestyle is assumed.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;W[hh];B[aa])             | Move 2 (h8): h8 is already occupied.
            ;W[pa];B[aa])             | Move 2 (p15): p15 is off the 15x15 board.
            ;W[h];B[aa])              | Move 2 (line 1, column 15): W has the value "h"
            ;Wig];B[aa])              | Move 2 (line 1, column 16): "Wig];B[aa])" is not a property.
            ;W[ig                     | Move 2 (line 1, column 17): The value of "W" has no closing
            ''                        | Move 2 (line 1, column 15): The file ends
            );W[ig])                  | The moves at line 1, column 16
            (;W[hh])(;W[ig])          | Move 2 (h8): h8 is already occupied.
            (;W[?])(;W[ig]))          | Move 2 (line 1, column 16): W has the value "?"
            """)
    void aGameLoadsAsFarAsItIsSound(String rest, String warning) {
        LoadedGame game = shelf.open("a.sgf", "(;SZ[15];B[hh]" + rest);

        assertThat(shelf.moves(game)).isEqualTo("h8");
        assertThat(game.warnings().get(0)).startsWith(warning);
    }

    @Test
    void aBadVariationSparesTheOthers() {
        LoadedGame game = shelf.open("a.sgf", "(;SZ[15];B[hh](;W[ig])(;W[aa];B[aa];W[cc])(;W[bb]))");

        assertThat(game.record().line().get(1).children()).map(Node::toString).containsExactly("i9", "a15", "b14");
        assertThat(game.warnings().get(0)).startsWith("Move 3 (a15) in the variation after h8 a15:");
    }

    @Test
    void aDamagedGameSparesTheRestOfItsCollection() {
        String sgf = "(;SZ[15];B[aa];W?(;W[bb]))\n(;SZ[99];B[bb])\n(;SZ[15];B[cc]\n(;GM[4]SZ[15];B[dd])";
        List<LoadedGame> games = shelf.read("a.sgf", sgf).value();

        assertThat(games).map(shelf::moves).containsExactly("a15", "c13", "d12");
        assertThat(games.get(0).warnings())
                .anyMatch(warning -> warning.contains("line 2") && warning.contains("\"99\""));
    }

    @Test
    void aBoardThatCannotBePlayedIsRefused() {
        assertThat(shelf.read("a.sgf", "\n(;SZ[15:20];B[hh])").refusal())
                .endsWith(
                        "a.sgf: At line 2, column 1: SZ has the value \"15:20\", which is not a square board of 5 to 25 lines.");
    }

    @Test
    void setUpStonesComeInRectanglesAndBeforeAMoveInTheRoot() {
        Position end =
                shelf.end(shelf.open("a.sgf", "(;SZ[15]AB[aa:bb]AW[cc]W[hh])").record());

        assertThat(end.board().stones(Colour.BLACK)).map(Point::toString).containsExactly("a14", "a15", "b14", "b15");
        assertThat(end.board().stones(Colour.WHITE)).map(Point::toString).containsExactly("c13", "h8");
    }

    @Test
    void eachGameHasItsOwnCharacterSetWhateverItDeclares() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write("(;CA[gb2312]SZ[15]C[濤声乚];B[hh])".getBytes(Charset.forName("GBK")));
        file.write("(;CA[Shift_JIS]SZ[15]C[予定表];B[hh])".getBytes(Charset.forName("Shift_JIS")));
        file.write("(;CA[EUC-KR]SZ[15]C[오목];B[hh])".getBytes(Charset.forName("EUC-KR")));
        file.write("(;CA[gb2312]SZ[15]C[五子棋];B[hh])".getBytes(StandardCharsets.UTF_8));
        file.write("(;CA[UTF-8]SZ[15]C[黑棋必胜];B[hh])".getBytes(Charset.forName("GBK")));

        assertThat(shelf.read("a.sgf", file.toByteArray()).value())
                .map(game -> game.record().root().comment())
                .containsExactly("濤声乚", "予定表", "오목", "五子棋", "黑棋必胜");
    }

    @ParameterizedTest
    @CsvSource({"B+Draw, Draw", "0, Draw", "W+1, White wins", "B+T, Black wins: White ran out of time", "白胜, White wins"
    })
    void resultsAreUnderstood(String value, String meaning) {
        assertThat(shelf.open("a.sgf", "(;RE[" + value + "];B[hh])")
                        .record()
                        .result()
                        .orElseThrow())
                .hasToString(meaning);
    }

    @Test
    void aCommentThatWasGarbledBeforeDoesNotChangeTheCharacterSet() {
        GameRecord game =
                shelf.open("a.sgf", "(;CA[UTF-8];B[hh]C[\uFFFD];W[ig])").record();

        assertThat(game.line()).map(Node::comment).containsExactly("", "\uFFFD", "");
    }

    @Test
    void aRenjuProgramsNameSuggestsTheRule() {
        assertThat(shelf.open("a.sgf", "(;GM[5]AP[ZJRenju]SZ[15];B[hh])").warnings())
                .containsExactly("The rule is not stored; renju is assumed, as the file suggests.");
    }

    @Test
    void theBoardOverrulesTheStatedResult() {
        LoadedGame game = shelf.open("a.sgf", "(;SZ[15]RU[0]RE[W+]AB[aa:da];B[ea])");

        assertThat(game.record().result().orElseThrow()).hasToString("Black wins: five in a row");
        assertThat(game.warnings()).singleElement().asString().contains("White wins", "the board shows");
    }
}
