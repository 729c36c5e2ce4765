package gomoku.api.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i9j10",
                "H8, I9, J10",
                "1. h8 2. i9\r\n3. j10\r\n",
                "1.h8 i9 2.j10",
                "(1) h8; (2) i9; (3) j10.",
                "\ufeffｈ８、ｉ９，Ｊ１０",
                "h8-i9-j10",
                "黑1 h8 白2 i9 黑3 j10"
            })
    void readsUntidyListsLikeCleanOnes(String text) {
        assertThat(MoveList.parse(text).value()).hasToString("[h8, i9, j10]");
    }

    @Test
    void readsPassesAndOpeningDecisions() {
        assertThat(MoveList.parse("h8PASSi9 swap count 2 offer g7 pickg7 虚手").value())
                .hasToString("[h8, pass, i9, swap, count 2, offer g7, pick g7, pass]");
    }

    @Test
    void twoDashesAreAPassAndOtherDashesSeparate() {
        assertThat(MoveList.parse("putpos h8 -- i9--j10 - g7 --- f6").value())
                .hasToString("[h8, pass, i9, pass, j10, g7, f6]");
    }

    @Test
    void namesThePlaceOfNonsense() {
        assertThat(MoveList.parse("h8\ni9 oops").refusal()).startsWith("Move 3 (line 2, character 4): \"oops\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7,7 8,8", "h8 9", "h", "h8888", "game.sgf", "h8 i9 \u001b[2J"})
    void refusesWhatIsNotAList(String text) {
        assertThat(MoveList.parse(text).refusal()).contains("is not a move").doesNotContain("\u001b");
    }
}
