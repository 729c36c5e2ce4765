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
import java.util.stream.Stream;

/** A folder of lessons. Each file holds one round of games, and appears only when it is whole. */
public final class Lessons {
    public static final int GAMES_IN_A_ROUND = 200;

    private Lessons() {}

    /** Plays the rounds that the folder lacks. Each has its own seed, so a run that was cut off ends just the same. */
    public static void play(
            Path folder, int rounds, int games, long seed, LongFunction<SelfPlay> seeded, PrintStream log)
            throws IOException {
        Files.createDirectories(folder);
        var seeds = new SplittableRandom(seed);
        for (int round = 1; round <= rounds; round++) {
            long roundSeed = seeds.nextLong();
            Path file = folder.resolve(String.format(Locale.ROOT, "%d-%07d.txt", seed, round));
            if (!Files.exists(file)) {
                SelfPlay selfPlay = seeded.apply(roundSeed);
                var lines = new ArrayList<String>();
                for (int game = 0; game < games; game++) {
                    selfPlay.playGame().forEach(lesson -> lines.add(lesson.line()));
                }
                Path draft = Files.write(folder.resolve(seed + ".part"), lines);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                log.printf(Locale.ROOT, "Round %d of %d: %d positions%n", round, rounds, lines.size());
            }
        }
    }

    /** The files of the folders, in a fixed order. */
    public static List<Path> files(List<Path> folders) throws IOException {
        var files = new ArrayList<Path>();
        for (Path folder : folders) {
            try (Stream<Path> listed = Files.list(folder)) {
                listed.filter(file -> file.toString().endsWith(".txt")).sorted().forEach(files::add);
            }
        }
        return files;
    }

    public static List<Lesson> read(Path file) throws IOException {
        return Files.readAllLines(file).stream().map(Lesson::parse).toList();
    }
}
