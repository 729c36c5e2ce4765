package gomoku.net.wire;

import gomoku.api.rules.Action;
import java.net.ProtocolException;
import java.util.List;

/**
 * Something that a participant asks of the host. It names no seat: the host knows whose it is.
 *
 * @param game the number of the game that it was meant for
 * @param after for an action, the actions that it follows
 * @param text the action, or the line of chat
 * @param serial for an answer, that of the proposal
 */
public record PlayerRequest(Kind kind, int game, List<Action> after, String text, long serial) {
    /** What can be asked. */
    public enum Kind {
        ACT,
        TAKE_BACK,
        DRAW,
        REMATCH,
        ACCEPT,
        DECLINE,
        RESIGN,
        PAUSE,
        RESUME,
        NO_REMATCH,
        CLAIM,
        SAY
    }

    public static PlayerRequest of(Kind kind, int game) {
        return new PlayerRequest(kind, game, List.of(), "", 0);
    }

    public Message toMessage(long id) {
        Message message =
                Message.of("request").with("id", id).with("kind", kind).with("game", game);
        return switch (kind) {
            case ACT -> message.withWords("after", after).with("action", text);
            case SAY -> message.with("text", text);
            case ACCEPT, DECLINE -> message.with("serial", serial);
            default -> message;
        };
    }

    public static PlayerRequest read(Message message) throws ProtocolException {
        Kind kind = message.constant("kind", Kind.class);
        int game = message.count("game");
        return switch (kind) {
            case ACT -> new PlayerRequest(kind, game, message.words("after", Action::parse), message.text("action"), 0);
            case SAY -> new PlayerRequest(kind, game, List.of(), message.text("text"), 0);
            case ACCEPT, DECLINE -> new PlayerRequest(kind, game, List.of(), "", message.number("serial"));
            default -> of(kind, game);
        };
    }
}
