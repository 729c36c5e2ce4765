package gomoku.lab.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Weights;
import gomoku.ai.minimax.search.Score;
import gomoku.api.rules.LineRules;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.SelfPlay;
import gomoku.lab.selfplay.TrainingPosition;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final Rules RULES = Rules.of(LineRules.inARow(5));

    private final Evaluation evaluation = new Evaluation(RULES);
    private final Weights weights = Weights.shipped(RULES, Rules.BLACK);
    private final Model model = new Model(evaluation.patterns(), weights, weights, true);
    private final PatternBoard board = evaluation.newBoard(Tuner.SIZE);
    private final PatternBoard empty = evaluation.newBoard(Tuner.SIZE);
    private final List<TrainingPosition> positions = new SelfPlay(
                    EngineConfig.of(evaluation), new SelfPlay.Settings(Tuner.SIZE, 300, 1), 1)
            .playGame()
            .positions();

    @Test
    void theTunerScoresAPositionAsTheEngineDoes() {
        assertFalse(positions.isEmpty());
        for (TrainingPosition position : positions) {
            board.load(position.history);
            var won = new ResultExample(model, board, empty, 1);
            model.sumParts();
            double chance = Math.exp(-won.measure(model.terms, model.gradients));
            assertEquals(Score.winRate(evaluation.score(board)), chance, 0.002);
        }
    }

    @Test
    void stepsLessenTheError() {
        var examples = new ArrayList<Example>();
        for (TrainingPosition position : positions) {
            board.load(position.history);
            examples.add(new ResultExample(model, board, empty, position.result));
            MoveExample.of(model, board, position.best()).ifPresent(examples::add);
        }
        model.sumParts();
        double before = error(examples);
        double after = before;
        for (int step = 0; step < 50; step++) {
            model.step(0.002, examples.size());
            after = error(examples);
        }
        assertTrue(after < 0.9 * before, before + " became " + after);
    }

    private double error(List<Example> examples) {
        return examples.stream()
                .mapToDouble(example -> example.measure(model.terms, model.gradients))
                .sum();
    }
}
