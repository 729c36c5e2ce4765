package gomoku.lab.trainer;

import gomoku.arena.stats.Sprt;
import gomoku.lab.duel.Duel;
import gomoku.lab.duel.GamePairs;
import gomoku.lab.duel.ParameterFiles;
import gomoku.lab.duel.Spsa;
import gomoku.lab.selfplay.EngineConfig;
import gomoku.lab.selfplay.GameFiles;
import gomoku.lab.selfplay.SharedJob;
import gomoku.support.AtomicFiles;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The commands that improve the engine. Each goes on from where it was cut off when it is run again. */
@Command(name = "trainer.Trainer", showDefaultValues = true, scope = ScopeType.INHERIT)
public final class Trainer {
    private static final String FOLDER = "Holds the work. Any number of processes and machines may share it.";
    private static final String SPRT = "Stop once the lead is shown to be nearer to one of two Elo values, or none.";

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    private final PrintStream log;

    private Trainer(PrintStream log) {
        this.log = log;
    }

    public static void main(String[] args) {
        System.exit(run(List.of(args), System.out, System.err));
    }

    static int run(List<String> arguments, PrintStream log, PrintStream err) {
        return LabCommands.run(new Trainer(log), arguments, log, err);
    }

    @Command(name = "play", description = "Plays the engine against itself, and stores the games.")
    void play(
            @Parameters(paramLabel = "FOLDER", description = FOLDER) Path folder,
            @Mixin EngineOptions common,
            @Mixin PlayOptions play)
            throws IOException {
        play.play(folder, common, log);
    }

    @Command(name = "train", description = "Trains a network on stored games.")
    void train(
            @Parameters(index = "0", paramLabel = "RESULT", description = "The new network's file.") Path result,
            @Parameters(index = "1..*", arity = "1..*", paramLabel = "FOLDER", description = "Games.")
                    List<Path> folders,
            @Mixin EngineOptions common,
            @Mixin TrainOptions train)
            throws IOException {
        if (!Files.isDirectory(result.toAbsolutePath().resolveSibling(".")) || Files.isDirectory(result)) {
            throw new IOException("RESULT must be a file in a folder that exists, not " + result + ".");
        }
        Path checkpoint = Path.of(result + ".checkpoint");
        byte[] network = train.train(GameFiles.in(folders), checkpoint, common, log);
        AtomicFiles.write(result, out -> out.write(network));
        Files.delete(checkpoint);
    }

    @Command(name = "duel", description = "Plays --network and --search against another network and search.")
    void duel(
            @Parameters(paramLabel = "FOLDER", description = FOLDER) Path folder,
            @Option(
                            names = "--against",
                            defaultValue = "shipped",
                            paramLabel = "<network>",
                            description = "As --network.")
                    String otherNetwork,
            @Option(names = "--against-search", paramLabel = "<search>", description = "As --search.") @Nullable
                    Path otherSearch,
            @Option(names = "--against-limit", paramLabel = "<limit>", description = "Unless it is to be --limit.")
                    @Nullable
                    String otherLimit,
            @Option(names = "--sprt", defaultValue = "none", paramLabel = "<elo,elo>", description = SPRT) String sprt,
            @Mixin EngineOptions common,
            @Mixin MatchOptions match)
            throws IOException {
        GamePairs conditions = match.conditions(common, otherLimit);
        new Duel(common.engine(), common.engine(otherNetwork, otherSearch), conditions, MatchOptions.test(sprt))
                .play(folder, match.games(), common.threads(), log);
    }

    @Command(name = "tune", description = "Tunes the search by SPSA, and writes FOLDER/search.properties.")
    void tune(
            @Parameters(paramLabel = "FOLDER", description = FOLDER) Path folder,
            @Option(
                            names = "--hold",
                            defaultValue = "",
                            paramLabel = "<regex>",
                            description = "The parameters to leave alone.")
                    Pattern held,
            @Option(
                            names = "--rate",
                            defaultValue = "0.005",
                            paramLabel = "<rate>",
                            description = "The share of its step by which a won game moves a parameter.")
                    double rate,
            @Mixin EngineOptions common,
            @Mixin MatchOptions match)
            throws IOException {
        GamePairs conditions = match.conditions(common);
        EngineConfig config = common.engine();
        List<Spsa.Range> ranges = ParameterFiles.ranges().stream()
                .filter(range -> !held.matcher(range.name()).matches())
                .toList();
        if (!held.pattern().isEmpty() && ranges.equals(ParameterFiles.ranges())) {
            throw new IllegalArgumentException(
                    "--hold must match the whole name of a parameter, as a|b or a.* does, and " + held
                            + " matches none.");
        }
        var spsa = new Spsa(
                config.selectivity().parameters(), ranges, EngineOptions.fraction("--rate", rate), common.seed);
        Path result = folder.resolve("search.properties");
        ParameterFiles.write(result, spsa.tune(folder, config, conditions, match.games(), common.threads(), log));
        log.println("The parameters are in " + result);
    }

    @Command(name = "generation", description = "Plays, trains FOLDER/new.net, and has it duel with --network.")
    void generation(
            @Parameters(index = "0", paramLabel = "FOLDER", description = FOLDER) Path folder,
            @Parameters(
                            index = "1..*",
                            arity = "0..*",
                            paramLabel = "EARLIER",
                            description = "More folders of games to learn from.")
                    @Nullable
                    List<Path> earlier,
            @Option(names = "--sprt", defaultValue = "0,15", paramLabel = "<elo,elo>", description = SPRT) String sprt,
            @Mixin EngineOptions common,
            @Mixin PlayOptions play,
            @Mixin TrainOptions train,
            @Mixin MatchOptions match)
            throws IOException {
        // A mistake in the later steps' options should not wait for hours of self-play to come to light.
        GamePairs conditions = match.conditions(common);
        Optional<Sprt> test = MatchOptions.test(sprt);
        int duelGames = match.games();
        String plan = train.plan(common);
        var sources = new ArrayList<>(earlier == null ? List.<Path>of() : earlier);
        GameFiles.in(sources);

        play.play(folder.resolve("games"), common, log);
        sources.add(folder.resolve("games"));
        List<Path> games = GameFiles.in(sources);

        // Other games or options make another network, so its training and its duel have a folder of their own.
        Path attempt = folder.resolve("net-" + Integer.toHexString(Objects.hash(GameFiles.checksum(games), plan)));
        // As a job of one batch, the training is done by whoever comes first, while the others wait for it.
        Path result = folder.resolve("new.net");
        Path training = attempt.resolve("training");
        new SharedJob(training, "net", "training on " + games.size() + " files: " + plan)
                .run(
                        1,
                        1,
                        batch -> train.train(games, training.resolve("checkpoint"), common, log),
                        (batch, network) -> {
                            AtomicFiles.write(result, out -> out.write(network));
                            return false;
                        });

        new Duel(common.engine(result), common.engine(), conditions, test)
                .play(attempt.resolve("duel"), duelGames, common.threads(), log);
        log.println("The new network is " + result);
    }
}
