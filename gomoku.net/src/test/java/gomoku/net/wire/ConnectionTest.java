package gomoku.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ConnectionTest {
    @Test
    @Timeout(120)
    void aPeerThatStopsReadingIsDroppedAndNeverHoldsTheSenderUp() throws IOException {
        Message bulky = Message.of("chat").with("text", "x".repeat(30_000));
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket deaf = new Socket(server.getInetAddress(), server.getLocalPort());
                Socket near = server.accept();
                Connection link = new Connection(near, near)) {
            link.send(bulky);
            assertThat(new MessageReader(deaf.getInputStream()).next().type()).isEqualTo("chat");

            // Far more than the sockets' buffers and the queue hold.
            for (int i = 0; i < 5000; i++) {
                link.send(bulky);
            }

            assertThat(near.isClosed()).isTrue();
        }
    }
}
