package gomoku.library.results;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.ResultDatabase;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.engine.Standalone;
import gomoku.testkit.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFilesTest {
    @TempDir
    Path home;

    private Standalone engine;
    private ResultFiles results;

    @BeforeEach
    void open() {
        engine = new Standalone(home);
        results = new ResultFiles(engine.settings(), engine.options());
    }

    @AfterEach
    void close() {
        results.close();
        engine.close();
    }

    @Test
    void theWeightierResultLastsAcrossARestartUntilItIsCleared() throws IOException {
        Thought proof =
                Thought.about(List.of(Point.of("h8"), Point.of("i9"))).winIn(-6).build();
        results.put(List.of(new StoredResult(-1, "ai", estimate(5)), new StoredResult(Long.MAX_VALUE, "ai", proof)));
        results.put(
                List.of(new StoredResult(-1, "ai", estimate(9)), new StoredResult(Long.MAX_VALUE, "ai", estimate(40))));
        results.put(List.of(new StoredResult(-1, "ai", estimate(7))));
        results.close();
        results = new ResultFiles(engine.settings(), engine.options());

        assertThat(found(-1).depth()).isEqualTo(9);
        assertThat(found(Long.MAX_VALUE).line()).isEqualTo(proof.line());
        assertThat(found(Long.MAX_VALUE).winIn()).hasValue(-6);
        results.clear();
        assertThat(results.count()).isZero();
    }

    @Test
    void pastTheLimitOldEstimatesGoBeforeProofs() throws IOException {
        engine.options().set(ResultFiles.LIMIT, 1);
        results.put(List.of(
                new StoredResult(0, "ai", Thought.about(List.of()).winIn(3).build())));
        results.put(LongStream.rangeClosed(1, 30_000)
                .mapToObj(n -> new StoredResult(n, "ai", estimate(5)))
                .toList());

        assertThat(results.find(List.of(0L, 1L, 30_000L)))
                .map(StoredResult::position)
                .containsExactlyInAnyOrder(0L, 30_000L);
        results.close();
        assertThat(Files.size(home.resolve("results.db"))).isBetween(500_000L, 1_100_000L);
    }

    @Test
    void aLabelIsForTheSideThatMovedAndAScoreForTheSideToMove() throws IOException {
        Path file = database(
                record(new int[] {2, 15, 15, 7, 7, 8, 8}, 'l', 29_979, 0),
                record(new int[] {2, 15, 15, 7, 7}, 'W', 0, 0),
                record(new int[] {0, 15, 15, 7, 7}, -1, -200, 12 * 4 + 3),
                record(new int[] {1, 15, 15, 7, 7}, -1, 29_990, 12 * 4 + 1),
                record(new int[] {1, 15, 20, 7, 7}, 'w', 0, 0));
        ResultDatabase.Imported imported =
                results.importFile(file, part -> {}, () -> false).value();

        assertThat(List.of(imported.results(), imported.skipped())).containsExactly(3L, 2L);
        assertThat(found(hash("renju", "h8", "g9")).winIn()).hasValue(21);
        assertThat(found(hash("renju", "h8")).winIn()).hasValue(-StoredResult.UNKNOWN_LENGTH);
        assertThat(found(hash("freestyle", "h8")).winIn()).isEmpty();
        assertThat(found(hash("freestyle", "h8")).winRate().orElseThrow()).isBetween(0.26, 0.28);
    }

    @Test
    void aDamagedFileLeavesNothingBehind() throws IOException {
        byte[] sound = record(new int[] {2, 15, 15, 7, 7}, 'w', 0, 0);
        assertThat(refusal(database(sound, record(new int[] {2, 15, 15, 7, 15}, 'w', 0, 0))))
                .contains("record 2");
        assertThat(refusal(database(sound, Arrays.copyOf(sound, 9)))).contains("ends too soon");
        assertThat(refusal(Files.writeString(home.resolve("other.db"), "SQLite format 3")))
                .contains("another kind");
        assertThat(results.count()).isZero();
    }

    @Test
    void aCompressedFileOfRapfisIsRead() {
        Path file = SharedData.folder("yixin-db").resolve("rapfi.db");
        ResultDatabase.Imported imported =
                results.importFile(file, part -> {}, () -> false).value();
        assertThat(imported.results()).isPositive();
        assertThat(imported.results() + imported.skipped()).isEqualTo(92);
    }

    private String refusal(Path file) {
        return results.importFile(file, part -> {}, () -> false).refusal();
    }

    private Thought found(long position) throws IOException {
        return results.find(List.of(position)).get(0).thought();
    }

    private static long hash(String rule, String... moves) {
        Position position = Position.empty(15);
        for (String move : moves) {
            position = position.after(Move.at(position.toMove(), Point.of(move)));
        }
        return PositionKey.of(rule, position).hash();
    }

    private static Thought estimate(int depth) {
        return Thought.about(List.of(Point.of("h8"))).depth(depth).winRate(0.5).build();
    }

    private Path database(byte[]... records) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[] {(byte) records.length, 0, 0, 0});
        Stream.of(records).forEach(out::writeBytes);
        return Files.write(home.resolve("theirs.db"), out.toByteArray());
    }

    private static byte[] record(int[] key, int label, int score, int depthAndBound) {
        ByteBuffer bytes = ByteBuffer.allocate(key.length + 9).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putShort((short) key.length);
        IntStream.of(key).forEach(part -> bytes.put((byte) part));
        return bytes.putShort((short) 5)
                .put((byte) label)
                .putShort((short) score)
                .putShort((short) depthAndBound)
                .array();
    }
}
