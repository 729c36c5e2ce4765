package gomoku.records.movelist;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.records.OnShelf;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListFormatTest extends OnShelf {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i9j10",
                "1. H8 2. I9 3. J10 1-0",
                "1 h8\n2 i9\n----\n3 j10",
                "Moves: h8, i9, j10",
                "Look at h8 i9 j10",
                "D4 opening\nh8 i9 j10",
                "Swap2 game\nh8 i9 j10\nBlack wins",
                "[Event \"a1 b2 c3\"]\n\n1. h8 i9 2. j10 *",
                "黑：ｈ８　白：ｉ９　黑：ｊ１０",
                "h8 i9 j10 (Black resigned)",
                "Round 3, board A1\nh8 i9 j10",
                "https://example.org/#h8i9j10",
                "h8 # centre\ni9\nj10",
                "h8 #centre\ni9 ; diagonal\nj10",
                "G1 final\nh8 i9 j10\n\nj10 was best",
                "A1 league\nh8\ni9\nj10",
                "h8 i9 j10\nCheers,\nA1 Taxi",
                "The game went h8 i9 j10 and there we stopped",
                "1. h8! i9?! {too slow} 2. j10",
                "1. h8 (0:03)\n2. i9 [1.5s]\n3. j10 (250 ms)",
                "Move 1: h8\nMove 2: i9\nMove 3: j10",
                "1 B h8\n2. W: i9\nB j10",
                "●h8 ○i9 ●j10"
            })
    void pastedMovesAreFoundInAnyDress(String text) {
        LoadedGame game = paste(text).get(0);

        assertThat(shelf.moves(game)).isEqualTo("h8 i9 j10");
        assertThat(game.warnings()).singleElement().asString().contains("assumed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8 i9 jj j10",
                "h8\ni9\nwhat\nj10",
                "h8\ni9\nj",
                "h8 i9 i9 j10",
                "h8 i9 p16",
                "h8 i9 10",
                "h8 i9 ?? j10",
                "h8 i9 … j10",
                "h8 i9 b j10",
                "h8 i9 not sure j10",
                "h8 i9 oops",
                "h8 i9 xx yy",
                "h8\ni9 good one\nj10 best"
            })
    void aBadThirdMoveIsNamed(String text) {
        LoadedGame game = paste(text).get(0);

        assertThat(shelf.moves(game)).isEqualTo("h8 i9");
        assertThat(game.warnings().get(0)).startsWith("Move 3 (");
    }

    @Test
    void aTitleMayGiveTheRuleAndTheSize() {
        GameRecord game = paste("Renju, 19x19\nk10 s19").get(0).record();

        assertThat(List.of(game.ruleId(), game.size(), game.head())).isEqualTo(List.of("renju", 19, 2));
    }

    @Test
    void aSetUpIsNotTakenForMoves() {
        GameRecord game = paste("H8 I9/g7/b\n").get(0).record();

        assertThat(shelf.saveText(game, "a.sgf")).contains("AB[hh][ig]AW[gi]PL[B]");
        assertThat(game.head()).isZero();
    }

    @Test
    void linesThatBeginAlikeAreSeparateGames() {
        assertThat(paste("h8h9h10\nh8i9j10\n\nThird game\nh8\ng7"))
                .map(shelf::moves)
                .containsExactly("h8 h9 h10", "h8 i9 j10", "h8 g7");
    }

    @Test
    void openingDecisionsAreLeftOutWithAWarning() {
        LoadedGame game = paste("h8 i9 j10 swap g7 offer a1 offer a2 pick a2").get(0);

        assertThat(shelf.moves(game)).isEqualTo("h8 i9 j10 g7 a2");
        assertThat(game.warnings().get(0)).contains("opening decisions");
    }

    @ParameterizedTest
    @CsvSource({
        "Dear Ann, No game was found",
        "A4 paper is best, No game was found",
        "'  ', It is empty",
        "z99 h8, Move 1 (z99)"
    })
    void textWithoutAFirstMoveIsRefused(String text, String cause) {
        assertThat(shelf.records().readText(text, ReadOptions.DEFAULTS).refusal())
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j10 1-0 h8 h9 0-1                      | h8 i9 j10, h8 h9
            1. c3 d4 2. e5/1. f6 g7                      | c3 d4 e5, f6 g7
            1. c3 d4 e5/2. f6 g7 k9                      | c3 d4 e5, f6 g7 k9
            1. h8 i9 2. j10/g7 3. c3 d4 4./e5            | h8 i9 j10 g7 c3 d4 e5
            h8 i9 j10,/c3 d4 e5                          | h8 i9 j10 c3 d4 e5
            h8 i9/j10//h8 g7/f6                          | h8 i9 j10, h8 g7 f6
            1. h8 i9/A quiet start./2. j10               | h8 i9 j10
            h8 i9 {better was/k11} j10                   | h8 i9 j10
            h8; i9; pass                                 | h8 i9 pass
            h8 i9/--/j10 (pass) {pass}                   | h8 i9 pass j10 pass pass
            1. h8 i9 2. j10 {good} 2... g7               | h8 i9 j10 g7
            h8 - i9 - j10                                | h8 i9 j10
            """)
    void whatTheTextSettlesNeedsNoWarning(String text, String games) {
        List<LoadedGame> read = paste(text.replace('/', '\n'));

        assertThat(read).map(shelf::moves).containsExactly(games.split(", "));
        assertThat(read).flatMap(LoadedGame::warnings).allMatch(warning -> warning.contains("assumed"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j10/c3 d4 e5                 | h8 i9 j10 c3 d4 e5 | Line 2 is read as part of the same game
            h8 i9 j10/c3 j10 i9                | h8 i9 j10          | Line 2 is read as another game
            h8 i9 j10//c3 d4 e5/h8 h9 h10      | h8 i9 j10          | Line 3 is read as another game
            h8 i9 j10 resign                   | h8 i9 j10          | "resign" is not understood
            h8 i9 j10 1-0/White wins           | h8 i9 j10          | contradicts the one before
            h8 i9 j10 black/g7 f6              | h8 i9 j10          | The colour "black" does not fit
            1. h8 i9 2. j10 black              | h8 i9 j10          | "black" is not a move
            1. h8 2. i9 4. j10                 | h8 i9 j10          | Move 3 has the number 4
            h8 i9 (j9 k10) j10                 | h8 i9 j10          | moves in brackets
            h8 i9 j10 - g7                     | h8 i9 j10 g7       | A single dash
            Black: h8 i8 j8/White: h9 i9       | h8 i8 j8           | The colour "white" does not fit
            1. h8 i9 2. j8 white 3. -- g9      | h8 i9 j8           | The colour "white" does not fit
            He opened at h8/i9 j10 k11         | i9 j10 k11         | not read as moves
            h8 i9 j10/and then k11             | h8 i9 j10          | not read as moves
            """)
    void whatIsInDoubtIsSaid(String text, String moves, String warning) {
        LoadedGame game = paste(text.replace('/', '\n')).get(0);

        assertThat(shelf.moves(game)).isEqualTo(moves);
        assertThat(game.warnings().get(0)).contains(warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version=\"1.0\"?>\n<games>\n<moves>h8 i9 j10</moves>\n</games>",
                "{\"moves\": \"h8 i9 j10\"}",
                "[Event \"Chess\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0",
                "[GameType \"26,W,8,8\"]\n\n1. c3 b4 2. d6 c5 1-0",
                "{[C6][a][b];B(J,10);W(K,9)}",
                "解答\n１ H7\n２ K10"
            })
    void textOfAnotherKindIsNotHalfRead(String text) {
        assertThat(shelf.read("a.txt", text).refusal()).containsAnyOf("not a move list", "another game", "Connect6");
    }

    @Test
    void aResultBelongsToTheGameThatItEndsOrHeads() {
        for (String text : List.of(
                "h8 i9 0-1\nh8 h9\nBlack wins",
                "Result: 0-1\nh8 i9\nResult: 1-0\nh8 h9",
                "结果：白胜\nh8 i9\n结果：黑胜\nh8 h9",
                "h8 i9 j10 white\nh8 h9 h10 black",
                "white\u00A0h8 i9\nblack\u3000h8 h9")) {
            assertThat(paste(text))
                    .map(game -> game.record().result().orElseThrow().headline())
                    .containsExactly("White wins", "Black wins");
        }
    }

    @Test
    void aListOfResultsThatHasTheLetterPSkipsI() {
        LoadedGame game = shelf.open("a.renju", "draw h8 j9 p15 -- a1");

        assertThat(shelf.moves(game)).isEqualTo("h8 i9 o15 pass a1");
        assertThat(game.warnings().get(0)).contains("skip i");
    }

    @Test
    void aListOfResultsMayBeginWithAGameOfOneMove() {
        assertThat(shelf.read("a.renju", "white h8\nblack h8 h9").value())
                .map(LoadedGame::title)
                .containsExactly("Black – White, 1 move, White wins", "Black – White, 2 moves, Black wins");
    }

    private List<LoadedGame> paste(String text) {
        return shelf.records().readText(text, ReadOptions.DEFAULTS).value();
    }
}
