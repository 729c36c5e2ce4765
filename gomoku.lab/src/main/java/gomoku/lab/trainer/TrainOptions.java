package gomoku.lab.trainer;

import gomoku.ai.minimax.network.KernelSelector;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.lab.network.Training;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of training. */
final class TrainOptions {
    @Option(names = "--epochs", description = "How many times to go through the games.")
    private int epochs = 3;

    @Option(names = "--rate", description = "The highest learning rate. About 0.015 suits an untrained network.")
    private double rate = 0.005;

    @Option(names = "--untrained", description = "Start from random weights, and not from --network.")
    private boolean untrained;

    private Training.Schedule schedule(EngineOptions common) {
        return new Training.Schedule(
                EngineOptions.positive("--epochs", epochs), EngineOptions.fraction("--rate", rate), common.seed);
    }

    private Optional<NetworkFile> start(EngineOptions common) throws IOException {
        return untrained ? Optional.empty() : common.weights(common.network);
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
        return schedule(common) + (untrained ? ", untrained" : "");
    }
}
