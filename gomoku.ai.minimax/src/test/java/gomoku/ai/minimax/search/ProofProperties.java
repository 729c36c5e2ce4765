package gomoku.ai.minimax.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.network.Networks;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** A win that the search claims must stand against every reply, also those that the search passed over. */
class ProofProperties {
    @Provide
    Arbitrary<RuleSet> rules() {
        return Arbitraries.of(Positions.RULES);
    }

    @Property(tries = 150)
    void aShortWinIsStillAWinAfterEveryReply(
            @ForAll("rules") RuleSet rules, @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int threads) {
        Position position = Positions.crowded(rules, 9, 20, new Random(seed));
        Evaluation evaluation = Evaluations.of(rules).orElseThrow();
        var engine = new SearchEngine(
                evaluation, seed % 2 == 0 ? evaluation : Networks.USUAL.strongest(evaluation, 15), 9, threads, 1 << 16);
        PvLine claim = engine.search(position, new SearchRequest().depth(5).solving(false))
                .get(0);
        int plies = Score.plies(claim.score());
        if (!Score.isWin(claim.score()) || plies < 3 || plies > 7) {
            return;
        }
        Position attacked = Positions.play(rules, position, Cells.point(claim.move()));
        for (Point reply : attacked.board().vacantPoints()) {
            Position next = Positions.play(rules, attacked, reply);
            if (next.outcome().isEmpty()) {
                PvLine again = engine.search(
                                next, new SearchRequest().nodes(100_000).stopEarly())
                        .get(0);
                assertTrue(Score.isWin(again.score()), next::toString);
            } else {
                assertEquals(Optional.of(position.toMove()), Positions.winner(next));
            }
        }
    }
}
