package gomoku.lab.trainer;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.Networks;
import gomoku.api.board.Board;
import gomoku.lab.duel.ParameterFiles;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of all of the trainer's commands, and the engine that they describe. */
final class EngineOptions {
    private static final int SMALLEST_BOARD = 9;

    @Option(names = "--rule", description = "freestyle, standard, renju, omok, caro or caro-exact.")
    private String rule = "freestyle";

    @Option(names = "--size", description = "The board's size, from 9 to 25.")
    private int size = 15;

    @Option(names = "--network", description = "A file, shipped, or classical for none.")
    String network = "shipped";

    @Option(names = "--search", description = "A file of search parameters that differ from the shipped ones.")
    private @Nullable Path search;

    @Option(names = "--seed", description = "Fixes all that is left to chance.")
    long seed = 1;

    @Option(names = "--threads", description = "How many games to play at once.")
    private int threads = Runtime.getRuntime().availableProcessors();

    Variant variant() {
        return Variant.named(rule);
    }

    int size() {
        return within("--size", size, SMALLEST_BOARD, Board.MAX_SIZE);
    }

    int threads() {
        return positive("--threads", threads);
    }

    EngineConfig engine() throws IOException {
        return engine(network, search);
    }

    /** The same search with another network. */
    EngineConfig engine(Path otherNetwork) throws IOException {
        return engine(otherNetwork.toString(), search);
    }

    EngineConfig engine(String networkName, @Nullable Path parameters) throws IOException {
        var classical = new Evaluation(variant().rules());
        EngineConfig config = weights(networkName)
                .map(file -> EngineConfig.of(classical, file))
                .orElseGet(() -> EngineConfig.of(classical));

        return parameters == null
                ? config
                : config.with(ParameterFiles.read(existing(parameters), config.selectivity()));
    }

    Optional<NetworkFile> weights(String name) throws IOException {
        if (name.equals("classical")) {
            return Optional.empty();
        }
        if (name.equals("shipped")) {
            return Optional.of(Networks.USUAL
                    .file(variant().rules())
                    .orElseThrow(() -> new IOException("No network is shipped for " + rule + ".")));
        }
        Path file = existing(Path.of(name));
        try {
            return Optional.of(NetworkFile.read(file));
        } catch (IOException e) {
            throw new IOException("Cannot use " + file + ": " + e.getMessage(), e);
        }
    }

    static Path existing(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("There is no file " + file + ".");
        }
        return file;
    }

    static int positive(String option, int value) {
        return within(option, value, 1, Integer.MAX_VALUE);
    }

    static double fraction(String option, double value) {
        if (!(value > 0 && value < 1)) {
            throw new IllegalArgumentException(option + " must be a decimal between 0 and 1, not " + value + ".");
        }
        return value;
    }

    private static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    option + " must be a whole number from " + least + " to " + most + ", not " + value + ".");
        }
        return value;
    }
}
