package gomoku.ai.minimax.network;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Judge;
import gomoku.api.rules.RuleSet;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The shipped networks, read and compiled on first use. They hold nothing of a plug-in's. */
public final class Networks {
    /** The system property that names a folder to read the networks from instead, or says {@code none}. */
    public static final String FOLDER = "gomoku.minimax.networks";

    /** The networks that all players and commands share. */
    public static final Networks USUAL = new Networks(System.getProperty(FOLDER, ""));

    /** Below this size the edges are everywhere, which the networks have not learnt. */
    private static final int SMALLEST_BOARD = 9;

    private record Reading(Optional<NetworkFile> file, String fault) {}

    private final String folder;
    private final Map<String, Reading> readings = new ConcurrentHashMap<>();
    private final Map<Rules, Network> compiled = new ConcurrentHashMap<>();

    Networks(String folder) {
        this.folder = folder;
    }

    /** The network for the evaluation's rules on this size, or else the evaluation itself. */
    public Judge.Source strongest(Evaluation evaluation, int size) {
        Patterns patterns = evaluation.patterns();
        return fileName(patterns.rules())
                .filter(name -> size >= SMALLEST_BOARD)
                .flatMap(name -> reading(name).file())
                .<Judge.Source>map(
                        file -> compiled.computeIfAbsent(patterns.rules(), rules -> new Network(patterns, file)))
                .orElse(evaluation);
    }

    /** What to tell the user if these rules have a network that cannot be used. */
    public Optional<String> problem(RuleSet ruleSet) {
        return ruleSet.description()
                .map(Rules::of)
                .flatMap(this::fileName)
                .filter(name -> reading(name).file().isEmpty())
                .map(name -> tr(
                        "Minimax cannot use its network {0}, so it plays more weakly, by its classical evaluation: {1}",
                        name, reading(name).fault()));
    }

    private Optional<String> fileName(Rules rules) {
        boolean fouls = rules.black().hasFouls() || rules.white().hasFouls();
        if (folder.equals("none") || rules.length() != 5 || !rules.fitTables()) {
            return Optional.empty();
        } else if (fouls) {
            return rules.white().hasFouls() || !rules.black().doublesFoul()
                    ? Optional.empty()
                    : Optional.of("renju.net");
        }
        return Optional.of(rules.black().overlineWins() ? "freestyle.net" : "standard.net");
    }

    private Reading reading(String name) {
        return readings.computeIfAbsent(name, this::read);
    }

    private Reading read(String name) {
        try (InputStream in = open(name)) {
            return new Reading(Optional.of(NetworkFile.read(in)), "");
        } catch (IOException | InvalidPathException e) {
            String fault =
                    e instanceof NoSuchFileException ? tr("the file is missing.") : String.valueOf(e.getMessage());
            System.getLogger(Networks.class.getName()).log(Level.WARNING, "Cannot use the network " + name + ": " + e);
            return new Reading(Optional.empty(), fault);
        }
    }

    private InputStream open(String name) throws IOException {
        InputStream in = folder.isEmpty()
                ? Networks.class.getResourceAsStream(name)
                : Files.newInputStream(Path.of(folder, name));
        if (in == null) {
            throw new NoSuchFileException(name);
        }
        return in;
    }
}
