package gomoku.lab.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SharedJobTest {
    @TempDir
    Path folder;

    private final List<Integer> worked = new CopyOnWriteArrayList<>();

    @Test
    void twoRunsShareTheBatchesAndEachHearsOfAllInOrder() throws IOException {
        CompletableFuture<List<Integer>> other = CompletableFuture.supplyAsync(() -> {
            try {
                return run(30, this::work);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        List<Integer> all = IntStream.range(0, 30).boxed().toList();
        assertThat(run(30, this::work)).isEqualTo(all);
        assertThat(other.join()).isEqualTo(all);
        assertThat(worked).containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void aJobThatFailedDoesOnlyWhatIsMissing() throws IOException {
        assertThatThrownBy(() -> run(6, batch -> {
                    if (batch == 3) {
                        throw new IOException("the disk is full");
                    }
                    return work(batch);
                }))
                .hasMessage("the disk is full");
        assertThat(run(8, this::work)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(worked).hasSize(8).doesNotHaveDuplicates();
    }

    private byte[] work(int batch) {
        worked.add(batch);
        return new byte[] {(byte) batch};
    }

    private List<Integer> run(int batches, SharedJob.Worker worker) throws IOException {
        var heard = new ArrayList<Integer>();
        new SharedJob(folder, "bin", "counting").run(batches, 3, worker, (batch, result) -> heard.add((int) result[0]));
        return heard;
    }
}
