package gomoku.lab.trainer;

import gomoku.lab.selfplay.SelfPlay;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The options of self-play. */
final class PlayOptions {
    @Option(names = "--games", description = "How many games of self-play, of about 28 positions each.")
    private int games = 50_000;

    @Option(names = "--nodes", description = "The nodes of each search in self-play.")
    private int nodes = 1000;

    @Option(names = "--lines", description = "How many moves each search scores, for the policy's targets.")
    private int lines = 3;

    void play(Path folder, EngineOptions common, PrintStream log) throws IOException {
        var settings = new SelfPlay.Settings(
                common.size(), EngineOptions.positive("--nodes", nodes), EngineOptions.positive("--lines", lines));
        SelfPlay.fill(
                folder,
                common.engine(),
                settings,
                EngineOptions.positive("--games", games),
                common.seed,
                common.threads(),
                log);
    }
}
