package gomoku.lab.tuning;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.lab.selfplay.TrainingPosition;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Fits a model to training positions, and reports its error on the last twentieth of them, which it is never trained on. */
final class Fitting {
    private static final int BATCH = 2048;
    private static final int STEPS = 3000;
    private static final double RATE = 0.01;

    /** On a fuller board many moves are equally good, and the search's choice among them teaches nothing. */
    private static final int MOST_STONES_FOR_MOVES = 60;

    private final Model model;
    private final List<Example> training = new ArrayList<>();
    private final List<Example> heldResults = new ArrayList<>();
    private final List<Example> heldMoves = new ArrayList<>();

    Fitting(Model model, Evaluation evaluation, List<TrainingPosition> positions) {
        this.model = model;
        PatternBoard board = evaluation.newBoard(Tuner.SIZE);
        PatternBoard empty = evaluation.newBoard(Tuner.SIZE);
        for (int i = 0; i < positions.size(); i++) {
            TrainingPosition position = positions.get(i);
            boolean held = i >= positions.size() * 0.95;
            board.load(position.history);
            (held ? heldResults : training).add(new ResultExample(model, board, empty, position.result));
            if (board.stones() <= MOST_STONES_FOR_MOVES) {
                MoveExample.of(model, board, position.best()).ifPresent((held ? heldMoves : training)::add);
            }
        }
        model.sumParts();
    }

    void run(PrintStream log) {
        report("before", log);
        var random = new Random(1);
        int next = training.size();
        for (int step = 0; step < STEPS; step++) {
            for (int i = 0; i < BATCH; i++) {
                if (next == training.size()) {
                    Collections.shuffle(training, random);
                    next = 0;
                }
                training.get(next++).measure(model.terms, model.gradients);
            }
            double left = 1 - (double) step / STEPS;
            model.step(RATE * left * left, BATCH);
        }
        report("after", log);
    }

    private void report(String when, PrintStream log) {
        log.printf(Locale.ROOT, "Error %s: results %.4f, moves %.4f%n", when, error(heldResults), error(heldMoves));
    }

    private double error(List<Example> examples) {
        double[] unused = new double[model.terms.length];
        return examples.stream()
                .mapToDouble(example -> example.measure(model.terms, unused))
                .average()
                .orElse(Double.NaN);
    }
}
