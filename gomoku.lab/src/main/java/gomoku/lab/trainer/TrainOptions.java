package gomoku.lab.trainer;

import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NetworkShape;
import gomoku.lab.network.Training;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of training. */
final class TrainOptions {
    private static final String USUAL_SHAPE = "1,32,32";

    @Option(names = "--epochs", description = "How many times to go through the games.")
    private int epochs = 3;

    @Option(names = "--rate", description = "The highest learning rate. About 0.015 suits an untrained network.")
    private double rate = 0.005;

    @Option(names = "--untrained", description = "Start from random weights, and not from --network.")
    private boolean untrained;

    @Option(
            names = "--shape",
            description = "Of an untrained network: its slices, and the widths of the two hidden layers.")
    private String shape = USUAL_SHAPE;

    private Training.Schedule schedule(EngineOptions common) {
        if (!shape.equals(USUAL_SHAPE) && !untrained) {
            throw new IllegalArgumentException("--shape needs --untrained, since a trained network keeps its shape.");
        }
        return new Training.Schedule(
                EngineOptions.positive("--epochs", epochs), EngineOptions.fraction("--rate", rate), common.seed);
    }

    private NetworkFile start(EngineOptions common) throws IOException {
        Optional<NetworkFile> given = untrained ? Optional.empty() : common.weights(common.network);
        return given.orElseGet(() -> Training.untrained(shape(), common.seed));
    }

    private NetworkShape shape() {
        return Optional.of(shape)
                .filter(text -> text.matches("\\d{1,3}(,\\d{1,3}){2}"))
                .map(text ->
                        Stream.of(text.split(",")).mapToInt(Integer::parseInt).toArray())
                .map(sizes -> new NetworkShape(sizes[0], sizes[1], sizes[2]))
                .filter(NetworkShape::isUsable)
                .orElseThrow(() -> new IllegalArgumentException(
                        "--shape must be 1 to 4 slices and two multiples of 16 up to 128, not " + shape + "."));
    }

    /** Trains, going on from the checkpoint if there is one, and returns the new network's file. */
    byte[] train(List<Path> games, Path checkpoint, EngineOptions common, PrintStream log) throws IOException {
        if (!KernelSelector.loadVectorApi()) {
            throw new IOException("Training needs the Vector API. Start it with gomoku.lab/run.");
        }
        return new Training(common.variant(), start(common), games, schedule(common), log)
                .run(checkpoint)
                .bytes();
    }

    String plan(EngineOptions common) {
        return schedule(common) + ", " + shape() + (untrained ? ", untrained" : "");
    }
}
