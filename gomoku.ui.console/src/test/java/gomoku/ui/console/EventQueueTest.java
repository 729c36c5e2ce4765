package gomoku.ui.console;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.Await;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventQueueTest {
    @Test
    void anInterruptThatComesWithALineEndsTheInput(@TempDir Path home) {
        ByteArrayInputStream keys = new ByteArrayInputStream("h8\n".getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                Thread.currentThread().interrupt();
                return super.read(into, offset, length);
            }
        };
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        try (ConsoleFixture fixture = new ConsoleFixture(home);
                EventQueue queue = new EventQueue(new PipedConsole(keys, nowhere, nowhere), fixture.engine.notices())) {
            queue.wantLine();

            Await.until("the end of the input", () -> {
                queue.catchUp();
                return queue.hasInputEnded();
            });

            assertThat(queue.takeLine(line -> true)).isEmpty();
        }
    }
}
