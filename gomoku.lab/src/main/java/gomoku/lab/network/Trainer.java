package gomoku.lab.network;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NeuralNetwork;
import gomoku.api.board.Board;
import gomoku.lab.selfplay.Duel;
import gomoku.lab.selfplay.SelfPlay;
import gomoku.lab.selfplay.TrainingData;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** The trainer's command line. One generation is {@code play}, {@code train} and {@code duel}. */
public final class Trainer {
    private static final String USAGE = """
            Usage: Trainer play  RULE SIZE NETWORK LESSONS-FOLDER ROUNDS NODES SEED
                   Trainer train RULE START RESULT EPOCHS RATE SEED LESSONS-FOLDER...
                   Trainer duel  RULE SIZE NETWORK OTHER GAMES MILLIS SEED
            RULE is freestyle, standard, renju, caro or caro-exact. A network is a file, or "classical".
            START is a file, or "untrained". Run play or train again to go on from where it was cut off.""";

    private static final String CLASSICAL = "classical";
    private static final int SMALLEST_BOARD = 9;

    private record Player(Evaluator.Factory evaluators, String name) {}

    private final Words words;
    private final PrintStream log;
    private final Variant variant;
    private final Evaluation evaluation;

    private Trainer(Words words, PrintStream log) {
        this.words = words;
        this.log = log;
        variant = Variant.named(words.next("RULE"));
        evaluation = new Evaluation(variant.rules());
    }

    public static void main(String[] args) {
        if (!KernelSelector.loadVectorApi()) {
            throw new IllegalStateException("The trainer needs the Vector API. Start it with gomoku.lab/run.");
        }
        System.exit(run(List.of(args), System.out, System.err));
    }

    /** Returns the exit status: 1 if a file cannot be used, and 2 for a wrong call. */
    static int run(List<String> arguments, PrintStream log, PrintStream err) {
        var words = new Words(arguments);
        try {
            String command = words.next("The command");
            switch (command) {
                case "play" -> new Trainer(words, log).play();
                case "train" -> new Trainer(words, log).train();
                case "duel" -> new Trainer(words, log).duel();
                default -> throw new IllegalArgumentException("There is no command " + command + ".");
            }
            return 0;
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage() + "\n" + USAGE);
            return 2;
        } catch (IOException e) {
            // The file system's own messages are often only a path, with the cause in the class's name.
            err.println(e instanceof FileSystemException ? e : e.getMessage());
            return 1;
        }
    }

    private void play() throws IOException {
        int size = size();
        Player player = player("NETWORK");
        Path folder = Path.of(words.next("LESSONS-FOLDER"));
        int rounds = words.number("ROUNDS", 1);
        int nodes = words.number("NODES", 1);
        int seed = words.number("SEED", 0);
        words.end();
        TrainingData.reserve(folder, seed, variant + " on " + size + ", " + player.name() + ", " + nodes + " nodes");
        TrainingData.play(
                folder,
                rounds,
                TrainingData.GAMES_IN_A_ROUND,
                seed,
                each -> new SelfPlay(evaluation, player.evaluators(), size, nodes, each),
                log);
    }

    private void train() throws IOException {
        NetworkFile given = words.skip("untrained") ? null : words.network("START");
        Path result = words.target("RESULT");
        int epochs = words.number("EPOCHS", 1);
        double rate = words.fraction("RATE");
        int seed = words.number("SEED", 0);
        List<Path> files = TrainingData.files(
                words.rest("LESSONS-FOLDER").stream().map(Path::of).toList());
        Path checkpoint = Path.of(result + ".checkpoint");
        var training = new Training(variant, given == null ? Learner.untrained(seed) : given, files, log);
        Files.write(result, training.run(epochs, rate, seed, checkpoint).bytes());
        Files.deleteIfExists(checkpoint);
    }

    private void duel() throws IOException {
        int size = size();
        Player first = player("NETWORK");
        Player second = player("OTHER");
        int games = words.number("GAMES", 2);
        Duration move = Duration.ofMillis(words.number("MILLIS", 1));
        int seed = words.number("SEED", 0);
        words.end();
        KernelSelector.choose();
        new Duel(evaluation, first.evaluators(), second.evaluators(), size, move, seed).play(games, log);
    }

    private int size() {
        return words.number("SIZE", SMALLEST_BOARD, Board.MAX_SIZE);
    }

    /** Nothing here shows a win rate, so a network's scale does not matter. */
    private Player player(String name) throws IOException {
        if (words.skip(CLASSICAL)) {
            return new Player(evaluation, CLASSICAL);
        }
        NetworkFile file = words.network(name);
        return new Player(
                new NeuralNetwork(evaluation.patterns(), file, 1),
                "network " + Integer.toHexString(Arrays.hashCode(file.bytes())));
    }
}
