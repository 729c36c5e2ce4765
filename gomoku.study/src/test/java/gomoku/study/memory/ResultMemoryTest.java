package gomoku.study.memory;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Position;
import gomoku.api.rules.Referee;
import gomoku.study.WithStudy;
import gomoku.study.analysis.Scores;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ResultMemoryTest extends WithStudy {
    /** Black's four on k8 also makes an open three. */
    private static final String FOUR_THREE = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15";

    private Referee referee;
    private ResultMemory memory;

    @BeforeEach
    void findTheMemory() {
        referee = engine.boards().referee("freestyle", 15).value();
        memory = service.memory();
    }

    @Test
    void aLineIsFoundByAnyOrderOfMovesAndOnATurnedBoard() {
        memory.remember(referee, at("h8 i9 j7"), "ai", List.of(estimate("i7 i8", 12, 0.4)), true);
        memory.remember(referee, at("h8 i9 j7"), "ai", List.of(estimate("i7 g9", 5, 0.9)), true);

        Recollection mirrored = memory.recall(referee, at("f7 g9 h8"), "ai");
        assertThat(mirrored.moves()).map(Thought::line).containsExactly(points("g7 g8"));
        assertThat(mirrored.moves()).map(Scores::verdict).containsExactly("40%");
        assertThat(mirrored.proof()).isEmpty();
        assertThat(memory.recall(referee, at("h8 i9 j7"), "another")).isEqualTo(Recollection.NONE);
    }

    @Test
    void aProofGoesBackThroughForcedMovesAndNoFurtherThanAChoice() {
        memory.remember(referee, at(FOUR_THREE + " k8 l8"), "ai", List.of(Valuations.proof(points("k11"), 3)), true);

        assertThat(proved(FOUR_THREE + " k8")).contains(-4);
        assertThat(proved(FOUR_THREE)).contains(5);
        String before = FOUR_THREE.replace(" o15", "");
        assertThat(proved(before)).isEmpty();
        assertThat(memory.recall(referee, at(before), "ai").provedMoves())
                .map(loss -> Valuations.move(loss) + " " + Scores.verdict(loss))
                .containsExactly("o15 Loses in 3");
    }

    @Test
    void theLossOfSomeMovesProvesNothingOfThePosition() {
        Thought loss = Valuations.proof(points("a1"), -10);
        memory.remember(referee, at("h8"), "ai", List.of(loss), false);
        memory.remember(referee, at("h8"), "ai", List.of(loss, estimate("i9", 9, 0.01)), true);

        assertThat(proved("h8")).isEmpty();
        assertThat(proved("")).isEmpty();
        assertThat(proved("h8 o15")).contains(9);
    }

    @Test
    void aFoulProvesNothingAndNeitherDoesAnotherRule() {
        String doubleThree = "f8 a1 g8 a15 h9 o1 h10 o15";
        List<Thought> win = List.of(Valuations.proof(points("h8"), 5));
        memory.remember(referee, at(doubleThree), "ai", win, false);
        assertThat(proved(doubleThree)).contains(5);

        referee = engine.boards().referee("renju", 15).value();
        memory.remember(referee, at(doubleThree), "ai", win, false);
        assertThat(memory.recall(referee, at(doubleThree), "ai")).isEqualTo(Recollection.NONE);
    }

    @Test
    void anImportedVerdictStaysApartFromOurOwn() {
        memory.remember(referee, at("h8 i9"), StoredResult.IMPORTED, List.of(Valuations.proof(points("i7"), 31)), true);

        assertThat(memory.recall(referee, at("h8 i9"), StoredResult.IMPORTED).proof())
                .isPresent();
        assertThat(memory.recall(referee, at("h8 i9"), "ai")).isEqualTo(Recollection.NONE);
    }

    @Test
    void theSolversProofsServeEveryAiUntilTheyAreCleared() {
        memory.rememberWin(referee, at(FOUR_THREE), points("k8 l8 k11 k12 k7"));
        assertThat(proved(FOUR_THREE + " k8 l8")).contains(3);

        memory.storage().clear();
        assertThat(proved(FOUR_THREE)).isEmpty();
    }

    private Optional<Integer> proved(String moves) {
        return memory.recall(referee, at(moves), "ai")
                .proof()
                .map(proof -> proof.winIn().getAsInt());
    }

    private Position at(String moves) {
        return moves.isEmpty()
                ? Position.empty(15)
                : record("freestyle", moves).replay(referee).value().position();
    }

    private static Thought estimate(String line, int depth, double winRate) {
        return Thought.about(points(line)).depth(depth).winRate(winRate).build();
    }
}
