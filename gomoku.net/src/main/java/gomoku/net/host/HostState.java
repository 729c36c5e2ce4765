package gomoku.net.host;

import gomoku.api.game.GameSettings;
import gomoku.api.rules.Seat;
import gomoku.net.wire.Message;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.Optional;

/**
 * What a host autosaves with its game, in order to host it again.
 *
 * @param guest the digest of the key of the guest who holds the seat; empty text before there is one
 */
public record HostState(
        Optional<String> bind, int port, String code, Seat hostSeat, String hostName, Duration grace, String guest) {
    private static final String TYPE = "hosted-1";

    /** Empty if the game is in another bundle's custody, or a newer version's. */
    public static Optional<HostState> of(GameSettings settings) {
        try {
            Message note = Message.parse(settings.custody().orElse(""));
            return note.type().equals(TYPE)
                    ? Optional.of(new HostState(
                            note.optionalText("bind"),
                            note.count("port"),
                            note.text("code"),
                            note.constant("hostSeat", Seat.class),
                            note.text("hostName"),
                            Duration.ofMillis(note.number("grace")),
                            note.text("guest")))
                    : Optional.empty();
        } catch (ProtocolException notOurs) {
            return Optional.empty();
        }
    }

    HostState withHost(String name, Duration period) {
        return new HostState(bind, port, code, hostSeat, name, period, guest);
    }

    HostState withGuest(String digest) {
        return new HostState(bind, port, code, hostSeat, hostName, grace, digest);
    }

    String toCustody() {
        Message note = Message.of(TYPE)
                .with("port", port)
                .with("code", code)
                .with("hostSeat", hostSeat)
                .with("hostName", hostName)
                .with("grace", grace.toMillis())
                .with("guest", guest);
        bind.ifPresent(address -> note.with("bind", address));
        return note.toString();
    }
}
