package gomoku.lab.selfplay;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A folder of training positions. Each file holds one round of games, and appears only when it is whole. */
public final class TrainingData {
    public static final int GAMES_IN_A_ROUND = 200;

    private static final Pattern ROUND_NAME = Pattern.compile("-?\\d+-\\d+\\.txt");

    private TrainingData() {}

    /** Notes what a seed's games are, and refuses other games under that seed, whose rounds would seem to be played. */
    public static void reserve(Path folder, long seed, String games) throws IOException {
        Path note = Files.createDirectories(folder).resolve(seed + ".plan");
        if (!Files.exists(note)) {
            Files.writeString(note, games);
        }
        String noted = Files.readString(note);
        if (!noted.equals(games)) {
            throw new IOException("Seed " + seed + " in " + folder + " is taken by other games (" + noted
                    + "). Choose another seed or folder.");
        }
    }

    /** Plays the rounds that the folder lacks. Each has its own seed, so a run that was cut off ends just the same. */
    public static void play(
            Path folder, int rounds, int games, long seed, LongFunction<SelfPlay> seeded, PrintStream log)
            throws IOException {
        Files.createDirectories(folder);
        long played = IntStream.rangeClosed(1, rounds)
                .takeWhile(round -> Files.exists(file(folder, seed, round)))
                .count();
        if (played > 0) {
            log.printf(Locale.ROOT, "%s already holds %d of the %d rounds%n", folder, played, rounds);
        }
        var seeds = new SplittableRandom(seed);
        for (int round = 1; round <= rounds; round++) {
            long roundSeed = seeds.nextLong();
            Path file = file(folder, seed, round);
            if (!Files.exists(file)) {
                SelfPlay selfPlay = seeded.apply(roundSeed);
                var lines = new ArrayList<String>();
                for (int game = 0; game < games; game++) {
                    selfPlay.playGame().forEach(position -> lines.add(position.line()));
                }
                Path draft = Files.write(folder.resolve(seed + ".part"), lines);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                log.printf(Locale.ROOT, "Round %d of %d: %d positions%n", round, rounds, lines.size());
            }
        }
    }

    /** The rounds in the folders, in a fixed order. */
    public static List<Path> files(List<Path> folders) throws IOException {
        var files = new ArrayList<Path>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new IOException("There is no folder " + folder + ".");
            }
            try (Stream<Path> listed = Files.list(folder)) {
                listed.filter(file -> ROUND_NAME
                                .matcher(file.getFileName().toString())
                                .matches())
                        .sorted()
                        .forEach(files::add);
            }
        }
        return files;
    }

    public static List<TrainingPosition> read(Path file) throws IOException {
        var positions = new ArrayList<TrainingPosition>();
        for (String line : Files.readAllLines(file)) {
            try {
                positions.add(TrainingPosition.parse(line));
            } catch (IllegalArgumentException e) {
                throw new IOException("Line " + (positions.size() + 1) + " of " + file + " is not a lesson.", e);
            }
        }
        return positions;
    }

    private static Path file(Path folder, long seed, int round) {
        return folder.resolve(String.format(Locale.ROOT, "%d-%07d.txt", seed, round));
    }
}
