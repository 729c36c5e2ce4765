package gomoku.net.guest;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.play.SessionGame;
import gomoku.net.play.SessionLoop;
import gomoku.net.wire.Address;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Message;
import gomoku.net.wire.Sockets;
import gomoku.net.wire.StateMessage;
import java.io.IOException;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The guest's reading thread. It hands on what the host says, and dials again whenever the connection is cut. */
final class ConnectionLoop {
    private static final Duration FIRST_RETRY = Duration.ofMillis(25);
    private static final Duration LAST_RETRY = Duration.ofSeconds(1);
    private static final int TRIES_TO_JOIN = 6;

    private final Address address;
    private final Dialer dialer;
    private final Dialer.Greeting greeting;
    private final GuestSession guest;
    private final SessionLoop loop;

    ConnectionLoop(Address address, Dialer dialer, Dialer.Greeting greeting, GuestSession guest, SessionLoop loop) {
        this.address = address;
        this.dialer = dialer;
        this.greeting = greeting;
        this.guest = guest;
        this.loop = loop;
    }

    void run() {
        Text ending = SessionGame.CLOSED;
        try {
            ending = stayConnected().orElse(ending);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Text reason = ending;
        loop.execute(() -> guest.end(reason));
    }

    /** Returns why there is no point in dialling again; empty if the session has ended at this end. */
    private Optional<Text> stayConnected() throws InterruptedException {
        int failures = 0;
        while (loop.farewell().isEmpty()) {
            try {
                Ruling<Dialer.Welcome> welcome = dialer.dial(greeting);
                if (welcome.isRefused()) {
                    return Optional.of(welcome.refusalText());
                }
                failures = 0;
                return Optional.of(Text.verbatim(listen(welcome.value())));
            } catch (ProtocolException e) {
                return Optional.of(Text.of("The host at {0} broke the protocol: {1}.", address, e.getMessage()));
            } catch (IOException e) {
                failures++;
                if (!guest.hasJoined() && (failures == TRIES_TO_JOIN || isHopeless(e))) {
                    return Optional.of(Text.of("Cannot join {0}: {1}.", address, cause(e)));
                }
            }
            Duration wait = FIRST_RETRY.multipliedBy(1L << Math.min(failures, 10));
            Sockets.sleep(Collections.min(List.of(wait, LAST_RETRY)));
        }
        return Optional.empty();
    }

    /** Returns the host's last word. */
    private String listen(Dialer.Welcome welcome) throws IOException, InterruptedException {
        // A host that sends faster than the game is shown must not fill the memory.
        Semaphore room = new Semaphore(SessionLoop.REMARKS_KEPT);
        try (Connection connection = welcome.connection()) {
            loop.execute(() -> guest.connect(connection, welcome.grace()));
            while (true) {
                Message message = connection.read();
                if (message.type().equals("closed")) {
                    return message.text("reason");
                }
                Runnable task = taskFor(message);
                if (!room.tryAcquire(Connection.SILENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                    throw new IOException("the game is not keeping up");
                }
                loop.execute(() -> {
                    room.release();
                    task.run();
                });
            }
        } catch (IOException e) {
            loop.execute(guest::disconnect);
            throw e;
        }
    }

    private Runnable taskFor(Message message) throws ProtocolException {
        switch (message.type()) {
            case "state" -> {
                StateMessage state = StateMessage.read(message);
                Optional<Seat> seat = message.optionalConstant("seat", Seat.class);
                return () -> guest.see(state, seat);
            }
            case "reply" -> {
                long id = message.number("id");
                Optional<Text> refusal = message.optionalText("refusal").map(Text::verbatim);
                return () -> guest.replied(id, refusal);
            }
            case "chat" -> {
                String id = message.text("id");
                NetworkGame.Remark remark = new NetworkGame.Remark(message.text("speaker"), message.text("text"));
                return () -> guest.hear(id, remark);
            }
            default -> {
                // A ping, or something that a later version says.
                return () -> {};
            }
        }
    }

    private static boolean isHopeless(IOException failure) {
        return failure instanceof UnknownHostException || failure instanceof SocketTimeoutException;
    }

    private static String cause(IOException failure) {
        if (failure instanceof UnknownHostException) {
            return tr("no machine has that name");
        }
        if (failure instanceof ConnectException) {
            return tr("nobody is hosting there, or a firewall is in the way");
        }
        return failure instanceof SocketTimeoutException
                ? tr("there was no answer")
                : tr("it does not answer like a Gomoku host ({0})", failure.getMessage());
    }
}
