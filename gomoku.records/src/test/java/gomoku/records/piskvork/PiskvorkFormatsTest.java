package gomoku.records.piskvork;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.records.OnShelf;
import gomoku.records.Shelf;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PiskvorkFormatsTest extends OnShelf {
    private static final String HEADER = "Piskvorky 15x15, 11:11, 0\n";
    private static final String TWO_MOVES = HEADER + "8,8,0\n9,7,1500\n";

    @Test
    void aGameIsWrittenAsTheJudgeWritesIt() {
        GameRecord game =
                shelf.open("a.psq", TWO_MOVES + "Ann\nBob\n-1\n0,Renju\n").record();

        assertThat(shelf.saveText(game, "b.psq"))
                .isEqualTo(
                        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,1500\r\nhomo-1 Ann\r\nhomo-2 Bob\r\n-1\r\n0,Renju\r\n");
        assertThat(shelf.leftOut(game, "b.psq")).isEmpty();
    }

    @Test
    void onlyAnEngineIsNamedSoThatPiskvorkLoadsIt() {
        GameRecord game = Shelf.game("renju", "h8").toBuilder()
                .name(Seat.SECOND, "pbrain-b.exe")
                .build();

        assertThat(shelf.saveText(game, "a.psq")).contains("0\r\nhomo-1\r\npbrain-b.exe\r\n");
        assertThat(shelf.open("old.psq", TWO_MOVES + "?\nBob\n-1\n").title()).isEqualTo("Black – Bob, 2 moves");
    }

    @Test
    void theWinnerComesFromTheJudgesFileNameAndNeverFromItsNumber() {
        String psq = TWO_MOVES + "Ann\nBob\n-1\n1,Freestyle15_2\n";

        assertThat(shelf.open("3_1_4_2.psq", psq)
                        .record()
                        .result()
                        .orElseThrow()
                        .winner())
                .contains(Colour.WHITE);
        assertThat(shelf.open("renamed.psq", psq).record().result()).isEmpty();
    }

    @Test
    void piskvorkSaysWhoBeganAndWhoRanOutOfTime() {
        LoadedGame game = shelf.open("a.psq", "Piskvorky 20x20, 7:7, 1\n10,10\nAnn\nBob\n15\n");

        assertThat(shelf.moves(game)).isEqualTo("j11");
        assertThat(game.title()).isEqualTo("Bob – Ann, 1 move, Black wins");
    }

    @Test
    void omokKeepsItsRuleAndWhitesFoul() {
        GameRecord game = Shelf.game("omok", "a1 g8 a3 i8 a5 h7 a7 h9 a9 h8");
        shelf.save(game, "a.psq");

        GameRecord read = shelf.records()
                .read(shelf.path("a.psq"), ReadOptions.DEFAULTS)
                .value()
                .get(0)
                .record();

        assertThat(read.ruleId()).isEqualTo("omok");
        assertThat(read.result().orElseThrow()).hasToString("Black wins: White played a forbidden double three at h8");
    }

    @Test
    void theCaroLeagueMayHavePlayedOnAfterAnOverline() {
        GameRecord game = Shelf.game("caro", "a1 a8 b1 b9 c1 c8 e1 e9 f1 f8 d1 h8");
        shelf.save(game, "a.psq");

        for (ReadOptions options : List.of(ReadOptions.DEFAULTS, ReadOptions.DEFAULTS.withRule("caro"))) {
            GameRecord read = shelf.records()
                    .read(shelf.path("a.psq"), options)
                    .value()
                    .get(0)
                    .record();
            assertThat(read.ruleId()).isEqualTo("caro-exact");
            assertThat(read.head()).isEqualTo(12);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. 8,8,0\n2. 9,7,15\n",
                "1) 8 8\n2) 9 7\n",
                "1,8,8,0\n2,9,7,15\n",
                "1 8,8\n2 9,7\n",
                "8,8,0 9,7,15\n",
                "8,8;9,7\n",
                "8,8,0\n9,7,15\n2048\n5\n-1\n",
                "x,y,ms\n8,8,0\n9,7,15\n",
                "8,8,n/a\n9,7,1E+03,checked\n",
                "\"8\",\"8\",\"0\"\n,,\n9.0,7.0,\"1,500\",,\n-1,,\n"
            })
    void rowsMayBeNumberedOrComeFromASpreadsheet(String rows) {
        LoadedGame game = shelf.open("a.psq", HEADER + rows);

        assertThat(shelf.moves(game)).isEqualTo("h8 i9");
        assertThat(game.warnings()).singleElement().asString().contains("assumed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8,8,0\n",
                "16,1,0\n",
                "0,0,0\n",
                "9,x,0\n",
                "9,,5\n",
                ",9,5\n",
                "9,",
                "9",
                "oops\n1,1,0\n",
                "99999999999,1,0\n"
            })
    void aBadThirdMoveIsNamed(String rest) {
        LoadedGame game = shelf.open("a.psq", TWO_MOVES + rest);

        assertThat(shelf.moves(game)).isEqualTo("h8 i9");
        assertThat(game.warnings().get(0)).startsWith("Move 3 (").doesNotContain("((");
    }

    @Test
    void movesWithoutTimesAreNotLostInSilence() {
        assertThat(shelf.open("a.psq", HEADER + "8,8\n9,7\noops\n1,1\n")
                        .warnings()
                        .get(0))
                .startsWith("Move 3 (");
    }

    @Test
    void aBadHeaderIsRefused() {
        assertThat(shelf.read("a.psq", "Piskvorky 30x20, 0:0, 0\n1,1,0").refusal())
                .contains("line 1", "30x20");
        assertThat(shelf.read("a.psq", "8,8,0\n9,7,0\n").refusal()).contains("Piskvorky 15x15", "\"8,8,0\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n/a,7,9", ",7,9", "7,,9"})
    void aDamagedFirstMoveOfARecFileIsNotTakenForAName(String row) {
        assertThat(shelf.read("a.rec", "Ann\nBob\n" + row + "\n8,7,9\n").refusal())
                .contains("Move 1 (line 3)");
    }

    @Test
    void joinedFilesAreSeveralGames() {
        assertThat(shelf.read("a.psq", TWO_MOVES + "-1\n" + HEADER + "1,1,0\n").value())
                .map(shelf::moves)
                .containsExactly("h8 i9", "a15");
    }

    @Test
    void whatPsqCannotHoldIsListed() {
        GameRecord game = shelf.open("a.sgf", "(;SZ[15]RU[1]RE[B+R]EV[Cup];B[hh]C[x]TR[hh](;W[ii];B[];W[aa])(;W[jj]))")
                .record();

        assertThat(shelf.leftOut(game, "a.psq"))
                .isEqualTo("Left out, because a .psq file cannot hold it: 1 variation, 1 comment, 1 mark, the result,"
                        + " other SGF properties (EV) and the pass at move 3 with all that follows.");
    }

    @ParameterizedTest
    @CsvSource({"7, 15, h8", "9, 20, j11", "21, 22, v1"})
    void theSizeOfARecFileIsAssumedFromItsMoves(int first, int size, String move) {
        LoadedGame game = shelf.open("a.rec", "Ann\nBob\n" + first + "," + first + ",0\n");

        assertThat(shelf.moves(game)).isEqualTo(move);
        assertThat(game.warnings()).contains("The board's size is not stored; " + size + "x" + size + " is assumed.");
    }
}
