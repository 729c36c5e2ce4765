package gomoku.arena.store;

import static gomoku.api.text.Text.trn;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import gomoku.arena.plan.Plan;
import gomoku.arena.plan.Schedule;
import gomoku.arena.results.PlayedGame;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;

/** The file of finished games, one a line in the order that they ended. Lines are only ever added. */
public final class GameLog implements Closeable {
    private static final int LONGEST_LINE = 1 << 16;
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final Path path;
    private final Plan plan;
    private final Schedule schedule;
    // Unlike a channel, this is not closed by the interrupt that stops a game.
    private final RandomAccessFile file;
    private long[] starts = new long[64];
    private int size;
    private int damaged;

    GameLog(Path path, Plan plan) throws IOException {
        this.path = path;
        this.plan = plan;
        schedule = new Schedule(plan);
        file = new RandomAccessFile(path.toFile(), "rw");
        try {
            index();
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    public synchronized int size() {
        return size;
    }

    /** A sentence about lines that were cut short or spoiled. They stay in the file, and count for nothing. */
    public synchronized Optional<String> damage() {
        return damaged == 0
                ? Optional.empty()
                : Optional.of(trn(
                        damaged,
                        "Passed over {0} damaged line of {1}. A game that is missing is played again.",
                        "Passed over {0} damaged lines of {1}. A game that is missing is played again.",
                        path.getFileName()));
    }

    /** The game that was the given one to finish, counting from 0. */
    public synchronized PlayedGame get(int place) throws IOException {
        long start = starts[Objects.checkIndex(place, size)];
        long end = place + 1 < size ? starts[place + 1] : file.length();
        byte[] bytes = new byte[(int) Math.max(0, Math.min(LONGEST_LINE, end - start))];
        file.seek(start);
        file.readFully(bytes);
        String line = new String(bytes, StandardCharsets.UTF_8).split("\n", 2)[0];
        return GameJson.read(line, schedule).orElseThrow(() -> new IOException(path + " was changed from outside"));
    }

    public synchronized void append(PlayedGame game) throws IOException {
        long end = file.length();
        if (end > 0) {
            file.seek(end - 1);
            if (file.read() != '\n') {
                file.write('\n');
            }
        }
        long start = file.getFilePointer();
        file.write((GSON.toJson(GameJson.fields(game, plan)) + "\n").getBytes(StandardCharsets.UTF_8));
        remember(start);
    }

    @Override
    public synchronized void close() throws IOException {
        file.close();
    }

    private void index() throws IOException {
        BitSet seen = new BitSet();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(path))) {
            long start = 0;
            long position = 0;
            for (int next = 0; next >= 0; ) {
                next = in.read();
                position++;
                if (next == '\n' || next < 0) {
                    admit(line.toString(StandardCharsets.UTF_8), start, seen);
                    line.reset();
                    start = position;
                } else if (line.size() < LONGEST_LINE) {
                    line.write(next);
                }
            }
        }
    }

    private void admit(String line, long start, BitSet seen) {
        Optional<Integer> number =
                GameJson.read(line, schedule).map(game -> game.fixture().number());
        if (number.isEmpty()) {
            damaged += line.isBlank() ? 0 : 1;
        } else if (!seen.get(number.get())) {
            seen.set(number.get());
            remember(start);
        }
    }

    private void remember(long start) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
        }
        starts[size++] = start;
    }
}
