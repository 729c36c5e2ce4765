package gomoku.library;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.library.GameFilter;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.ImportReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryFileTest {
    private static final int PAGE = 4096;

    @TempDir
    Path folder;

    private static String games(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(round -> "(;RU[renju]RO[" + round + "];B[hh];W[ii])")
                .collect(Collectors.joining("\n"));
    }

    private Path filled() throws IOException {
        try (LibraryFixture home = new LibraryFixture(folder)) {
            home.add("a.sgf", games(0, 300));
            return home.file;
        }
    }

    private void assertRefusedUntouched(Path file, String problem) throws IOException {
        byte[] before = Files.readAllBytes(file);
        try (LibraryFixture home = new LibraryFixture(folder)) {
            assertThat(home.add("b.sgf", games(300, 301)).interruption().orElseThrow())
                    .startsWith(file + " " + problem);
            assertThat(home.library.remove("a").refusal()).startsWith(file + " " + problem);
        }
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aNewerLibraryIsRefusedUntouchedEvenByAnInstanceThatHadItOpen() throws IOException {
        Path file = filled();
        try (LibraryFixture home = new LibraryFixture(folder)) {
            assertThat(home.games()).hasSize(300);
            home.execute("PRAGMA user_version = 2");
            assertThat(home.library.find(GameFilter.ALL, Order.ADDED, false).refusal())
                    .contains("newer version");
        }
        assertRefusedUntouched(file, "is from a newer version");
    }

    @Test
    void aDamagedLibraryIsNamedAndNeverOverwritten() throws IOException {
        Path file = filled();
        byte[] sound = Files.readAllBytes(file);
        List<UnaryOperator<byte[]>> damages = List.of(
                bytes -> new byte[] {'x'},
                bytes -> Arrays.copyOf(bytes, 50),
                bytes -> Arrays.copyOf(bytes, bytes.length / 2),
                bytes -> overwritten(bytes, 0),
                bytes -> overwritten(bytes, bytes.length - 4 * PAGE));
        for (UnaryOperator<byte[]> damage : damages) {
            Files.write(file, damage.apply(sound.clone()));
            assertRefusedUntouched(file, "is damaged");
        }
    }

    private static byte[] overwritten(byte[] bytes, int from) {
        Arrays.fill(bytes, from, from + 2 * PAGE, (byte) 'x');
        return bytes;
    }

    @Test
    void twoInstancesMakeAndFillOneLibraryAtTheSameTime() throws IOException {
        try (LibraryFixture one = new LibraryFixture(folder);
                LibraryFixture other = new LibraryFixture(folder)) {
            Path first = one.write("a.sgf", games(0, 200));
            Path second = one.write("b.sgf", games(100, 300));

            CompletableFuture<ImportReport> meanwhile = CompletableFuture.supplyAsync(() -> other.add(second));
            int added = one.add(first).added() + meanwhile.join().added();

            assertThat(added).isEqualTo(300);
            assertThat(one.ids(GameFilter.ALL.reaching("renju", LibraryFixture.position("h8"))))
                    .hasSize(300);
            assertThat(other.library.collections().value().values()).containsExactly(200, 200);
        }
    }
}
