package gomoku.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.ai.AiProvider;
import gomoku.testkit.Await;
import gomoku.testkit.product.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replaces the AI of one game in the real window again and again, each time in the middle of a search. */
class ReplacementTest extends WithWindow {
    private static final int LAPS = 20;
    private static final int REPLACEMENTS_A_LAP = 10;

    /** Threads and tool tips come and go, but a leak of one for each replacement exceeds this within a lap. */
    private static final int JITTER = 4;

    /** Answers its first question at once, and broods over the next until it is stopped. */
    private static final String AI = """
            package swapped;
            import gomoku.api.ai.*;
            import gomoku.api.text.Text;
            import java.util.List;
            public class Swapped implements AiProvider {
                public String id() { return "swapped"; }
                public String name() { return Text.of("Swapped").toString(); }
                public AiPlayer create(AiOptions options) {
                    %s
                    boolean[] hasAnswered = {false};
                    return turn -> {
                        var board = turn.position().board();
                        var point = board.vacantPoints().stream()
                                .filter(p -> (p.column() / 2 + p.row()) %% 2 == 1).findFirst().get();
                        if (hasAnswered[0]) {
                            var stopped = new java.util.concurrent.CountDownLatch(1);
                            turn.onStop(stopped::countDown);
                            turn.report(Thought.about(List.of(point)).nodes(board.stoneCount()).build());
                            stopped.await();
                        }
                        hasAnswered[0] = true;
                        return point;
                    };
                }
            }
            """;

    /** Leaves behind a thread that holds on to its classes, and an SWT image. */
    private static final String LEAK = """
            new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(this); }).start();
            var display = org.eclipse.swt.widgets.Display.getDefault();
            display.syncExec(() -> new org.eclipse.swt.graphics.Image(display, 8, 8));
            """;

    private record Census(int oldLoaders, int threads, int handles) {
        List<String> leaksSince(Census before) {
            Map<String, Boolean> leaks = Map.of(
                    "class loaders", oldLoaders > 0,
                    "threads", threads > before.threads + JITTER,
                    "SWT handles", handles > before.handles + JITTER);
            return leaks.keySet().stream().filter(leaks::get).toList();
        }
    }

    private Remote remote;
    private int version;

    @Test
    void twoHundredReplacementsLeaveNothingBehindButTenOfALeakingAiDo() throws IOException {
        nextVersion("").writeTo(product.plugins().resolve("swapped.jar"));
        start("--white", "swapped", "--move-time", "10m");
        remote = new Remote(product, run);
        assertThat(remote.ask("move")).isEqualTo("2");
        assertThat(remote.ask("rewind")).isEqualTo("0");

        // Each count is taken with the same moves on the board.
        lap("");
        Census first = census();
        for (int lap = 1; lap < LAPS; lap++) {
            assertThat(remote.ask("rewind")).isEqualTo("0");
            lap("");
        }
        Census last = Await.until(
                "no more than " + first,
                this::census,
                now -> now.leaksSince(first).isEmpty());
        System.out.println("After 10 replacements: " + first + "; after 200: " + last);

        assertThat(remote.ask("rewind")).isEqualTo("0");
        lap(LEAK);
        Census leaking = census();
        System.out.println("After 10 more that leak: " + leaking);
        assertThat(leaking.leaksSince(last)).containsExactlyInAnyOrder("class loaders", "threads", "SWT handles");
        assertThat(leaking.oldLoaders()).isGreaterThanOrEqualTo(REPLACEMENTS_A_LAP - 1);
    }

    private void lap(String onCreation) throws IOException {
        for (int i = 1; i <= REPLACEMENTS_A_LAP; i++) {
            Path jar = nextVersion(onCreation).writeTo(scratch.resolve("swapped.jar"));
            assertThat(remote.ask("replace " + jar))
                    .as("stones after version %d", version)
                    .isEqualTo(String.valueOf(2 * i));
        }
    }

    private PluginJar nextVersion(String onCreation) {
        return new PluginJar("test.swapped", "1.0." + ++version)
                .header("DynamicImport-Package", "*")
                .component(AiProvider.class, AI.formatted(onCreation));
    }

    private Census census() throws IOException {
        int[] counts = Stream.of(remote.ask("census").split(" "))
                .mapToInt(Integer::parseInt)
                .toArray();
        return new Census(counts[0], counts[1], counts[2]);
    }
}
