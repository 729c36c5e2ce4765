package gomoku.net.host;

import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Message;
import gomoku.net.wire.StateMessage;
import gomoku.net.wire.WireText;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A guest who gave the code, on one connection. */
record GuestConnection(Connection connection, Hello hello) {
    static Message farewell(Text reason, Language language) {
        return Message.of("closed").with("reason", reason.in(language));
    }

    String name() {
        return hello.name().isEmpty() ? WireText.GUEST : hello.name();
    }

    Text title() {
        return WireText.name(name());
    }

    Language language() {
        return hello.language();
    }

    void show(StateMessage message, Optional<Seat> seat) {
        connection.send(message.toMessage(seat, language()));
    }

    CompletableFuture<Boolean> dismiss(Text reason) {
        return connection.finish(farewell(reason, language()));
    }

    void reply(long id, Optional<Text> refusal) {
        Message reply = Message.of("reply").with("id", id);
        refusal.ifPresent(reason -> reply.with("refusal", reason.in(language())));
        connection.send(reply);
    }
}
