package gomoku.lab.tuning;

import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Weights;
import gomoku.ai.minimax.search.Selectivity;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.GameFiles;
import gomoku.lab.selfplay.SelfPlay;
import gomoku.lab.selfplay.TrainingPosition;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The tuner's command line. One generation is {@code play} and then {@code fit}, on a folder of weights. */
public final class Tuner {
    static final int SIZE = 15;

    private static final String USAGE = """
            Usage: Tuner play freestyle|renju WEIGHTS-FOLDER GAMES-FOLDER GAMES NODES SEED
                   Tuner fit  freestyle|renju WEIGHTS-FOLDER GAMES-FOLDER...""";

    private static final Map<Integer, String> HEADINGS = Map.of(
            Weights.VALUES, "Written by gomoku.lab.tuning.Tuner. Values of the parts, in four buckets",
            Weights.POLICY, "Policy scores of the parts, in four buckets",
            Weights.SITUATIONS, "Values of the situations",
            Weights.DISTANCES, "Policy scores of the distances from the last two moves, in four buckets");

    private final Path blackFile;
    private final Path whiteFile;
    private final Weights black;
    private final Weights white;
    private final Evaluation evaluation;

    private Tuner(Rules rules, Path folder) throws IOException {
        blackFile = folder.resolve(Weights.fileName(rules, Rules.BLACK));
        whiteFile = folder.resolve(Weights.fileName(rules, Rules.WHITE));
        black = Weights.parse(Files.readString(blackFile));
        white = Weights.parse(Files.readString(whiteFile));
        evaluation = new Evaluation(new Patterns(rules), black, white);
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 7 && args[0].equals("play")) {
            new Tuner(Variant.named(args[1]).rules(), Path.of(args[2]))
                    .play(
                            Path.of(args[3]),
                            Integer.parseInt(args[4]),
                            Long.parseLong(args[5]),
                            Long.parseLong(args[6]));
        } else if (args.length > 3 && args[0].equals("fit")) {
            new Tuner(Variant.named(args[1]).rules(), Path.of(args[2]))
                    .fit(List.of(args).subList(3, args.length));
        } else {
            System.err.println(USAGE);
            System.exit(2);
        }
    }

    private void play(Path folder, int games, long nodes, long seed) throws IOException {
        int weights = (text(black) + text(white)).hashCode();
        var config = new EngineConfig(
                evaluation, evaluation, Selectivity.of(evaluation), "weights " + Integer.toHexString(weights));
        int threads = Runtime.getRuntime().availableProcessors();
        SelfPlay.fill(folder, config, new SelfPlay.Settings(SIZE, nodes, 1), games, seed, threads, System.err);
    }

    private void fit(List<String> folders) throws IOException {
        var positions = new ArrayList<TrainingPosition>();
        for (Path file : GameFiles.in(folders.stream().map(Path::of).toList())) {
            GameFiles.positions(file).stream()
                    .filter(position -> position.size == SIZE)
                    .forEach(positions::add);
        }
        System.err.println(positions.size() + " positions");
        var model = new Model(evaluation.patterns(), black, white, blackFile.equals(whiteFile));
        new Fitting(model, evaluation, positions).run(System.err);
        Files.writeString(blackFile, text(model.weights(Rules.BLACK)));
        Files.writeString(whiteFile, text(model.weights(Rules.WHITE)));
    }

    private static String text(Weights weights) {
        var text = new StringBuilder();
        for (int i = 0; i < Weights.COUNT; i++) {
            if (HEADINGS.containsKey(i)) {
                text.append("# ").append(HEADINGS.get(i)).append('\n');
            }
            text.append(String.format(Locale.ROOT, "%6d", weights.get(i)));
            text.append(i % Weights.BUCKETS == Weights.BUCKETS - 1 ? '\n' : ' ');
        }
        return text.toString();
    }
}
