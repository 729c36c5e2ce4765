package gomoku.ai.minimax.network;

import static gomoku.api.text.Text.tr;

import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.api.board.Colour;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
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
import java.util.concurrent.atomic.AtomicBoolean;

/** The shipped networks, read and compiled on first use. They hold nothing of a plug-in's. */
public final class Networks {
    /** The system property that names a folder to read the networks from instead, or says {@code none}. */
    public static final String FOLDER = "gomoku.minimax.networks";

    /** The networks that all players and commands share. */
    public static final Networks USUAL = new Networks(System.getProperty(FOLDER, ""));

    /** On smaller boards the networks do no better than the classical evaluation. */
    private static final int SMALLEST_BOARD = 12;

    private static final LineRules FIVE = LineRules.inARow(5);
    private static final LineRules EXACTLY_FIVE = FIVE.withOverline(LineRules.Overline.IGNORED);
    private static final LineRules RENJU =
            FIVE.withOverline(Colour.BLACK, LineRules.Overline.FOUL).withDoublesAsFouls(Colour.BLACK);

    /** The rules under which a network has beaten the classical evaluation. */
    private static final Map<Rules, Choice> CHOICES = Map.of(
            Rules.of(FIVE), new Choice("freestyle.net", 0.75),
            Rules.of(FIVE.withBlockedEndsSpoiling()), new Choice("freestyle.net", 0.38),
            Rules.of(EXACTLY_FIVE), new Choice("standard.net", 0.7),
            Rules.of(EXACTLY_FIVE.withBlockedEndsSpoiling()), new Choice("standard.net", 0.35),
            Rules.of(FoulRules.of(EXACTLY_FIVE).with(Foul.DOUBLE_THREE)), new Choice("standard.net", 0.8),
            Rules.of(RENJU), new Choice("renju.net", 0.78));

    /** How far a new process has come with a network. Where there is none to wait for, it is ready. */
    public enum Readiness {
        LOADING,
        /** {@link #strongest} answers at once, but the network still runs on the scalar kernels. */
        WARMING_UP,
        READY
    }

    /** A network's file, and the {@linkplain Evaluator.Factory#winRateScale scale of win rates} under one set of rules. */
    private record Choice(String fileName, double winRateScale) {}

    private record Reading(Optional<NetworkFile> file, String fault) {}

    private final String folder;
    private final Map<String, Reading> readings = new ConcurrentHashMap<>();
    private final Map<Rules, NeuralNetwork> compiled = new ConcurrentHashMap<>();
    private final Map<Rules, Readiness> readiness = new ConcurrentHashMap<>();
    private final AtomicBoolean warming = new AtomicBoolean();

    /** The networks in a folder, or the shipped ones if its name is empty. */
    public Networks(String folder) {
        this.folder = folder;
    }

    /** The network for the evaluation's rules on this size, or else the evaluation itself. */
    public Evaluator.Factory strongest(Evaluation evaluation, int size) {
        Patterns patterns = evaluation.patterns();
        return choice(patterns.rules(), size)
                .<Evaluator.Factory>flatMap(choice -> network(patterns, choice))
                .orElse(evaluation);
    }

    /** Has a thread get all networks ready, since a player does not learn the rules until its first move is due. */
    public void warmUp() {
        if (!folder.equals("none") && !warming.getAndSet(true)) {
            KernelSelector.inBackground(() -> {
                KernelSelector.choose();
                CHOICES.keySet().forEach(rules -> awaitReady(Evaluations.of(rules), SMALLEST_BOARD));
            });
        }
    }

    /** Starts a thread on what is still missing, and says at once how far it has come. */
    public Readiness prepare(Evaluation evaluation, int size) {
        Rules rules = evaluation.patterns().rules();
        if (choice(rules, size).isEmpty()) {
            return Readiness.READY;
        }
        if (readiness.putIfAbsent(rules, Readiness.LOADING) == null) {
            KernelSelector.inBackground(() -> awaitReady(evaluation, size));
        }
        return readiness.getOrDefault(rules, Readiness.LOADING);
    }

    /** The network, if there is one and it is ready. Answers at once, as {@link #prepare} does. */
    public Optional<Evaluator.Factory> ready(Evaluation evaluation, int size) {
        return prepare(evaluation, size) == Readiness.READY
                ? Optional.of(strongest(evaluation, size)).filter(NeuralNetwork.class::isInstance)
                : Optional.empty();
    }

    /** Does the work of {@link #prepare} on this thread. */
    public void awaitReady(Evaluation evaluation, int size) {
        Rules rules = evaluation.patterns().rules();
        if (choice(rules, size).isEmpty()) {
            return;
        }
        KernelSelector.startChoosing();
        try {
            if (strongest(evaluation, size) instanceof NeuralNetwork) {
                readiness.replace(rules, Readiness.LOADING, Readiness.WARMING_UP);
                KernelSelector.choose();
            }
        } finally {
            readiness.put(rules, Readiness.READY);
        }
    }

    /** The weights that these rules use, if they have a network that can be read. */
    public Optional<NetworkFile> file(Rules rules) {
        return choice(rules).flatMap(choice -> reading(choice.fileName()).file());
    }

    /** What to tell the user if these rules have a network that cannot be used. */
    public Optional<String> problem(RuleSet ruleSet) {
        return FoulRules.of(ruleSet)
                .map(Rules::of)
                .flatMap(this::choice)
                .map(Choice::fileName)
                .filter(name -> reading(name).file().isEmpty())
                .map(name -> tr(
                        "Minimax cannot use its network {0}, so it plays more weakly, by its classical evaluation: {1}",
                        name, reading(name).fault()));
    }

    private Optional<NeuralNetwork> network(Patterns patterns, Choice choice) {
        return reading(choice.fileName())
                .file()
                .map(file -> compiled.computeIfAbsent(
                        patterns.rules(), rules -> new NeuralNetwork(patterns, file, choice.winRateScale())));
    }

    private Optional<Choice> choice(Rules rules, int size) {
        return choice(rules).filter(choice -> size >= SMALLEST_BOARD);
    }

    private Optional<Choice> choice(Rules rules) {
        return folder.equals("none") ? Optional.empty() : Optional.ofNullable(CHOICES.get(rules));
    }

    private Reading reading(String name) {
        return readings.computeIfAbsent(name, this::read);
    }

    private Reading read(String name) {
        try (InputStream in = open(name)) {
            return new Reading(Optional.of(NetworkFile.read(in)), "");
        } catch (IOException | InvalidPathException e) {
            String fault = e instanceof NoSuchFileException
                    ? tr("the file {0} is missing.", e.getMessage())
                    : String.valueOf(e.getMessage());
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
