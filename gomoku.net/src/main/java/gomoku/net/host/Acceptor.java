package gomoku.net.host;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.text.Text;
import gomoku.net.play.SessionLoop;
import gomoku.net.tls.Tls;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Message;
import gomoku.net.wire.PlayerRequest;
import gomoku.net.wire.Sockets;
import gomoku.support.Threads;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Takes connections, each on a thread of its own, and lets through only those that say hello with the code. */
final class Acceptor implements AutoCloseable {
    private static final Duration TIME_TO_SAY_HELLO = Duration.ofSeconds(10);
    private static final int MOST_UNAUTHENTICATED = 64;
    private static final Duration AFTER_A_FAILED_ACCEPT = Duration.ofMillis(100);

    private final ServerSocket server;
    private final Tls tls;
    private final CodeChecker checker;
    private final HostSession session;
    private final SessionLoop loop;
    private final Deque<Socket> unauthenticated = new ArrayDeque<>();

    Acceptor(ServerSocket server, Tls tls, String code, HostSession session, SessionLoop loop) {
        this.server = server;
        this.tls = tls;
        this.session = session;
        this.loop = loop;
        checker = new CodeChecker(code, Sockets::sleep);
    }

    void open() {
        Threads.start("gomoku-net-acceptor", this::acceptAll);
    }

    @Override
    public void close() {
        Sockets.closeQuietly(server);
        synchronized (unauthenticated) {
            unauthenticated.forEach(Sockets::closeQuietly);
        }
    }

    private void acceptAll() {
        while (!server.isClosed()) {
            try {
                acceptOne();
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void acceptOne() throws InterruptedException {
        try {
            Socket socket = server.accept();
            synchronized (unauthenticated) {
                // The oldest goes, so that idle connections cannot keep a real guest out.
                if (unauthenticated.size() == MOST_UNAUTHENTICATED) {
                    Sockets.closeQuietly(unauthenticated.remove());
                }
                unauthenticated.add(socket);
            }
            Threads.start("gomoku-net-reader", () -> serve(socket));
        } catch (IOException closedOrOutOfHandles) {
            Sockets.sleep(AFTER_A_FAILED_ACCEPT);
        }
    }

    private void serve(Socket socket) {
        Subscription deadline = loop.after(TIME_TO_SAY_HELLO, () -> Sockets.closeQuietly(socket));
        try (socket;
                Connection connection = new Connection(socket, tls.secure(socket))) {
            Message first = connection.readPastPings();
            deadline.close();
            Ruling<Hello> hello = greet(first);
            if (hello.isAccepted()) {
                forget(socket);
                attend(new GuestConnection(connection, hello.value()));
            } else {
                connection
                        .finish(GuestConnection.farewell(hello.refusalText(), Hello.languageOf(first)))
                        .join();
            }
        } catch (IOException | InterruptedException gone) {
            // Junk, silence and a cut connection all end the same way, and none concerns the game.
        } finally {
            deadline.close();
            forget(socket);
        }
    }

    private Ruling<Hello> greet(Message first) throws ProtocolException, InterruptedException {
        long protocol = first.number("protocol");
        if (protocol != Message.PROTOCOL) {
            return Ruling.refused(Text.of(
                    "The host speaks version {0} of the network protocol, and you speak version {1}. Whoever has the older Gomoku should update it.",
                    Message.PROTOCOL, protocol));
        }
        Hello hello = Hello.read(first);
        // Others' wrong codes must not keep a player from getting back to the board.
        Optional<Text> refusal =
                hello.isReturning() && session.holdsSeat(hello) ? Optional.empty() : checker.check(hello.code());
        return refusal.map(Ruling::<Hello>refused).orElse(Ruling.accepted(hello));
    }

    private void attend(GuestConnection guest) throws IOException, InterruptedException {
        // A flood is slowed here, on its own thread, before it reaches the game's.
        RateLimiter limiter = new RateLimiter(200, Duration.ofMillis(10));
        session.rivalOf(guest.hello()).ifPresent(Connection::closeIfSilent);
        loop.execute(() -> session.admit(guest));
        try {
            while (true) {
                Message message = guest.connection().read();
                switch (message.type()) {
                    case "request" -> {
                        long id = message.number("id");
                        PlayerRequest request = PlayerRequest.read(message);
                        loop.execute(() -> session.receive(guest, id, request));
                    }
                    case "bye" -> {
                        loop.execute(() -> session.release(guest));
                        return;
                    }
                    default -> {
                        // A ping, or something that a later version says.
                    }
                }
                Sockets.sleep(limiter.take());
            }
        } finally {
            loop.execute(() -> session.lose(guest));
        }
    }

    private void forget(Socket socket) {
        synchronized (unauthenticated) {
            unauthenticated.remove(socket);
        }
    }
}
