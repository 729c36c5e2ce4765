package gomoku.lab.selfplay;

import gomoku.lab.selfplay.SelfPlayGame.ScoredMove;
import gomoku.lab.selfplay.SelfPlayGame.Step;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Files of self-played games. One is a gzip stream of big-endian 16-bit numbers: the version and the number of games;
 * for each game its size and number of steps; for each step the cell played, the number of scored moves, and the cell
 * and score of each.
 */
public final class GameFiles {
    static final String EXTENSION = "games";
    private static final int VERSION = 1;

    private GameFiles() {}

    /** The files in the folders, each once and in a fixed order. */
    public static List<Path> in(List<Path> folders) throws IOException {
        var files = new ArrayList<Path>();
        var seen = new HashSet<Path>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new IOException("There is no folder " + folder + ".");
            }
            if (seen.add(folder.toRealPath())) {
                files.addAll(in(folder));
            }
        }
        return files;
    }

    private static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> files = listed.filter(file -> file.toString().endsWith("." + EXTENSION))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new IOException(folder + " holds no games. Those of a generation are in its folder \"games\".");
            }
            return files;
        }
    }

    /** Tells lists of files apart by what they hold, wherever they lie. */
    public static long checksum(List<Path> files) throws IOException {
        var checksum = new CRC32C();
        for (Path file : files) {
            checksum.update(Files.readAllBytes(file));
        }
        return checksum.getValue();
    }

    public static List<TrainingPosition> positions(Path file) throws IOException {
        try {
            return decode(Files.readAllBytes(file)).stream()
                    .flatMap(game -> game.positions().stream())
                    .toList();
        } catch (IOException e) {
            throw new IOException(file + " is not a whole file of games (" + e + "). Delete it, and play again.", e);
        }
    }

    static byte[] encode(List<SelfPlayGame> games) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeShort(VERSION);
            out.writeShort(games.size());
            for (SelfPlayGame game : games) {
                out.writeShort(game.size());
                out.writeShort(game.steps().size());
                for (Step step : game.steps()) {
                    write(step, out);
                }
            }
        }
        return bytes.toByteArray();
    }

    static List<SelfPlayGame> decode(byte[] bytes) throws IOException {
        // Unpacking to the end has the checksum tested before any number is believed.
        var in = new DataInputStream(
                new ByteArrayInputStream(new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes()));
        int version = in.readShort();
        if (version != VERSION) {
            throw new IOException("it has version " + version);
        }
        var games = new ArrayList<SelfPlayGame>();
        for (int count = in.readShort(); games.size() < count; ) {
            int size = in.readShort();
            var steps = new ArrayList<Step>();
            for (int length = in.readShort(); steps.size() < length; ) {
                steps.add(readStep(in));
            }
            games.add(new SelfPlayGame(size, steps));
        }
        return games;
    }

    private static void write(Step step, DataOutput out) throws IOException {
        out.writeShort(step.played());
        out.writeShort(step.best().size());
        for (ScoredMove move : step.best()) {
            out.writeShort(move.cell());
            out.writeShort(move.score());
        }
    }

    private static Step readStep(DataInput in) throws IOException {
        int played = in.readShort();
        var best = new ArrayList<ScoredMove>();
        for (int count = in.readShort(); best.size() < count; ) {
            best.add(new ScoredMove(in.readShort(), in.readShort()));
        }
        return new Step(played, best);
    }
}
