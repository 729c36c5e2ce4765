package gomoku.net.guest;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.net.play.SessionLoop;
import gomoku.net.tls.Tls;
import gomoku.net.wire.Address;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Message;
import gomoku.net.wire.Sockets;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Optional;
import javax.net.ssl.SSLSocket;

/** Makes each connection of a guest. From the first on, it talks only to a host with the same certificate. */
final class Dialer {
    private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(5);
    private static final Duration TIME_TO_BE_WELCOMED = Duration.ofSeconds(25);

    private final Address address;
    private final Tls tls;
    private final SessionLoop loop;
    private volatile Optional<String> fingerprint;

    /** A connection that the host has let in. */
    record Welcome(Connection connection, Duration grace) {}

    /** Says hello to the host that has this fingerprint. */
    interface Greeting {
        Hello to(String fingerprint) throws GeneralSecurityException;
    }

    Dialer(Address address, Tls tls, SessionLoop loop) {
        this.address = address;
        this.tls = tls;
        this.loop = loop;
        fingerprint = address.fingerprint();
    }

    String fingerprint() {
        return fingerprint.orElseThrow();
    }

    /** A refusal is final; an exception is worth another try. */
    Ruling<Welcome> dial(Greeting greeting) throws IOException {
        Socket raw = new Socket();
        Subscription deadline = loop.after(TIME_TO_BE_WELCOMED, () -> Sockets.closeQuietly(raw));
        Ruling<Welcome> answer = Ruling.refused("");
        try {
            raw.connect(new InetSocketAddress(address.host(), address.port()), (int) TIME_TO_CONNECT.toMillis());
            raw.setSoTimeout((int) Connection.SILENCE.toMillis());
            answer = greet(raw, tls.secure(raw), greeting);
            return answer;
        } catch (GeneralSecurityException e) {
            return Ruling.refused(tr("TLS cannot be set up: {0}", e.getMessage()));
        } finally {
            deadline.close();
            if (answer.isRefused()) {
                Sockets.closeQuietly(raw);
            }
        }
    }

    private Ruling<Welcome> greet(Socket raw, SSLSocket secured, Greeting greeting)
            throws IOException, GeneralSecurityException {
        String found = Tls.fingerprintOf(secured);
        if (!fingerprint.orElse(found).equals(found)) {
            return Ruling.refused(tr(
                    "The machine at {0} is not the expected host: its certificate is another."
                            + " The code was not sent. Ask for a new invitation.",
                    address));
        }
        fingerprint = Optional.of(found);
        Connection connection = new Connection(raw, secured);
        connection.send(greeting.to(found).toMessage());
        Message answer = connection.readPastPings();
        return switch (answer.type()) {
            case "welcome" -> Ruling.accepted(new Welcome(connection, Duration.ofMillis(answer.number("grace"))));
            case "closed" -> Ruling.refused(answer.text("reason"));
            default -> throw new ProtocolException(tr("the answer to the greeting makes no sense"));
        };
    }
}
