package gomoku.lab.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.Score;
import gomoku.lab.selfplay.SelfPlayGame.ScoredMove;
import gomoku.lab.selfplay.SelfPlayGame.Step;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelfPlayTest {
    @Test
    void gamesComeBackFromTheirFileWhichTakesAFewBytesAPosition() throws IOException {
        var config = EngineConfig.of(new Evaluation(Variant.RENJU.rules()));
        var selfPlay = new SelfPlay(config, new SelfPlay.Settings(15, 200, 3), 1);
        List<SelfPlayGame> games = Stream.generate(selfPlay::playGame).limit(20).toList();
        byte[] bytes = GameFiles.encode(games);
        assertThat(GameFiles.decode(bytes)).isEqualTo(games);
        assertThat(bytes.length)
                .isLessThan(16
                        * games.stream()
                                .mapToInt(game -> game.positions().size())
                                .sum());
    }

    @Test
    void aResultLearnsFromLaterOnesAcrossAForcedBlockButNotAcrossAnExploringMove() {
        List<ScoredMove> level = List.of(new ScoredMove(1, 0), new ScoredMove(2, -Evaluation.UNIT / 4));
        List<TrainingPosition> positions = new SelfPlayGame(
                        15,
                        List.of(
                                new Step(9, List.of()),
                                new Step(2, level),
                                new Step(1, level),
                                new Step(3, List.of()),
                                new Step(4, List.of(new ScoredMove(4, Score.winIn(5)))),
                                new Step(5, List.of(new ScoredMove(5, Score.lossIn(4))))))
                .positions();

        assertThat(positions).extracting(position -> position.history.length).containsExactly(1, 2, 4, 5);
        assertThat(positions.stream().mapToDouble(position -> position.result).toArray())
                .containsExactly(new double[] {0.5, 0.85, 1, 0}, within(1e-9));
        assertThat(positions.get(0).policy.get(0).probability()).isCloseTo(0.731, within(0.001));
        assertThat(positions.get(3).policy).isEmpty();
    }

    @Test
    void the26RenjuOpeningsDifferUnderEverySymmetry() {
        var seen = new HashSet<List<Integer>>();
        for (List<Integer> opening : StartPositions.RENJU_OPENINGS) {
            IntStream.range(0, 8)
                    .forEach(symmetry -> seen.add(
                            opening.stream().map(step -> turned(step, symmetry)).toList()));
        }
        assertThat(StartPositions.RENJU_OPENINGS).hasSize(26);
        assertThat(seen)
                .as("8 neighbours of the centre, and 23 third stones for each")
                .hasSize(8 * 23);
    }

    private static int turned(int step, int symmetry) {
        int cell = Cells.of(2, 2) + step;
        int x = (symmetry & 1) == 0 ? Cells.column(cell) : 4 - Cells.column(cell);
        int y = (symmetry & 2) == 0 ? Cells.row(cell) : 4 - Cells.row(cell);
        return symmetry < 4 ? Cells.of(x, y) : Cells.of(y, x);
    }
}
