package gomoku.net.host;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.text.Text;
import gomoku.net.play.Stage;
import gomoku.net.tls.Tls;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Link;
import gomoku.net.wire.Message;
import gomoku.net.wire.Request;
import gomoku.net.wire.Threads;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Takes connections, each on a thread of its own, and lets through only those that say hello with the code. */
final class Door implements AutoCloseable {
    private static final Duration TIME_TO_SAY_HELLO = Duration.ofSeconds(10);
    private static final int MOST_STRANGERS = 64;
    private static final Duration AFTER_A_FAILED_ACCEPT = Duration.ofMillis(100);

    private final ServerSocket server;
    private final Tls tls;
    private final CodeGate gate;
    private final Hall hall;
    private final Stage stage;
    private final Deque<Socket> strangers = new ArrayDeque<>();

    Door(ServerSocket server, Tls tls, String code, Hall hall, Stage stage) {
        this.server = server;
        this.tls = tls;
        this.hall = hall;
        this.stage = stage;
        gate = new CodeGate(code, Threads::sleep);
    }

    void open() {
        Threads.start("gomoku-net-door", this::acceptAll);
    }

    @Override
    public void close() {
        Threads.closeQuietly(server);
        synchronized (strangers) {
            strangers.forEach(Threads::closeQuietly);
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
            synchronized (strangers) {
                // The oldest goes, so that idle connections cannot keep a real guest out.
                if (strangers.size() == MOST_STRANGERS) {
                    Threads.closeQuietly(strangers.remove());
                }
                strangers.add(socket);
            }
            Threads.start("gomoku-net-reader", () -> serve(socket));
        } catch (IOException closedOrOutOfHandles) {
            Threads.sleep(AFTER_A_FAILED_ACCEPT);
        }
    }

    private void serve(Socket socket) {
        Subscription deadline = stage.after(TIME_TO_SAY_HELLO, () -> Threads.closeQuietly(socket));
        try (socket;
                Link link = new Link(socket, tls.secure(socket))) {
            Message first = link.readPastPings();
            deadline.close();
            Ruling<Hello> hello = greet(first);
            if (hello.isAccepted()) {
                forget(socket);
                attend(new Member(link, hello.value()));
            } else {
                link.finish(Member.farewell(hello.refusalText(), Hello.languageOf(first)))
                        .join();
            }
        } catch (IOException | InterruptedException gone) {
            // Junk, silence and a cut line all end the same way, and none concerns the game.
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
                hello.isReturning() && hall.holdsSeat(hello) ? Optional.empty() : gate.check(hello.code());
        return refusal.map(Ruling::<Hello>refused).orElse(Ruling.accepted(hello));
    }

    private void attend(Member member) throws IOException, InterruptedException {
        // A flood is slowed here, on its own thread, before it reaches the game's.
        Pace pace = new Pace(200, Duration.ofMillis(10));
        stage.execute(() -> hall.admit(member));
        try {
            while (true) {
                Message message = member.link().read();
                switch (message.type()) {
                    case "request" -> {
                        long id = message.number("id");
                        Request request = Request.read(message);
                        stage.execute(() -> hall.receive(member, id, request));
                    }
                    case "bye" -> {
                        stage.execute(() -> hall.release(member));
                        return;
                    }
                    default -> {
                        // A ping, or something that a later version says.
                    }
                }
                Threads.sleep(pace.take());
            }
        } finally {
            stage.execute(() -> hall.lose(member));
        }
    }

    private void forget(Socket socket) {
        synchronized (strangers) {
            strangers.remove(socket);
        }
    }
}
