package gomoku.net.host;

import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Link;
import gomoku.net.wire.Message;
import gomoku.net.wire.Texts;
import gomoku.net.wire.View;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A guest who gave the code, on one connection. */
record Member(Link link, Hello hello) {
    static Message farewell(Text reason, Language language) {
        return Message.of("closed").with("reason", reason.in(language));
    }

    String name() {
        return hello.name().isEmpty() ? Texts.GUEST : hello.name();
    }

    Text title() {
        return Texts.name(name());
    }

    Language language() {
        return hello.language();
    }

    void show(View view, Optional<Seat> seat) {
        link.send(view.toMessage(seat, language()));
    }

    CompletableFuture<Boolean> dismiss(Text reason) {
        return link.finish(farewell(reason, language()));
    }

    void reply(long id, Optional<Text> refusal) {
        Message reply = Message.of("reply").with("id", id);
        refusal.ifPresent(reason -> reply.with("refusal", reason.in(language())));
        link.send(reply);
    }
}
