package gomoku.lab.network;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Judge;
import gomoku.ai.minimax.network.Arithmetic;
import gomoku.ai.minimax.network.Network;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.lab.selfplay.Duel;
import gomoku.lab.selfplay.Lessons;
import gomoku.lab.selfplay.SelfPlay;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The trainer's command line. One generation is {@code play}, {@code train} and {@code duel}. */
public final class Trainer {
    private static final String USAGE = """
            Usage: Trainer play  RULE SIZE NETWORK LESSONS-FOLDER ROUNDS NODES SEED
                   Trainer train RULE START RESULT EPOCHS RATE SEED LESSONS-FOLDER...
                   Trainer duel  RULE SIZE NETWORK OTHER GAMES MILLIS SEED
            RULE is freestyle, standard, renju, caro or caro-exact. A network is a file, or "classical".
            START is a file, or "untrained". Run play or train again to go on from where it was cut off.""";

    private final Variant variant;
    private final Evaluation evaluation;
    private final List<String> words;

    private Trainer(Variant variant, List<String> words) {
        this.variant = variant;
        this.words = words;
        evaluation = new Evaluation(variant.rules());
    }

    public static void main(String[] args) throws IOException {
        String command = args.length < 8 ? "" : args[0];
        if (!(command.equals("train")
                || (args.length == 8 && List.of("play", "duel").contains(command)))) {
            System.err.println(USAGE);
            System.exit(2);
        }
        if (!Arithmetic.loadVectorApi()) {
            throw new IllegalStateException("The trainer needs the Vector API. Start it with gomoku.lab/run.");
        }
        var trainer = new Trainer(Variant.named(args[1]), List.of(args).subList(2, args.length));
        switch (command) {
            case "play" -> trainer.play();
            case "train" -> trainer.train();
            default -> trainer.duel();
        }
    }

    private void play() throws IOException {
        Judge.Source judges = judges(1);
        Lessons.play(
                path(2),
                number(3),
                Lessons.GAMES_IN_A_ROUND,
                number(5),
                seed -> new SelfPlay(evaluation, judges, number(0), number(4), seed),
                System.out);
    }

    private void train() throws IOException {
        NetworkFile start = words.get(0).equals("untrained") ? Learner.untrained(number(4)) : NetworkFile.read(path(0));
        List<Path> files = Lessons.files(words.stream().skip(5).map(Path::of).toList());
        Path checkpoint = Path.of(words.get(1) + ".checkpoint");
        NetworkFile result = new Training(variant, start, files, System.out)
                .run(number(2), Double.parseDouble(words.get(3)), number(4), checkpoint);
        Files.write(path(1), result.bytes());
        Files.deleteIfExists(checkpoint);
    }

    private void duel() throws IOException {
        Arithmetic.choose();
        new Duel(evaluation, judges(1), judges(2), number(0), Duration.ofMillis(number(4)), number(5))
                .play(number(3), System.out);
    }

    private Judge.Source judges(int word) throws IOException {
        return words.get(word).equals("classical")
                ? evaluation
                : new Network(evaluation.patterns(), NetworkFile.read(path(word)));
    }

    private int number(int word) {
        return Integer.parseInt(words.get(word));
    }

    private Path path(int word) {
        return Path.of(words.get(word));
    }
}
