package gomoku.net.wire;

import gomoku.api.text.Language;
import java.net.ProtocolException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A guest's first message.
 *
 * @param key a secret that stays the same for this guest and this host, and so wins the seat back
 * @param session differs with each run of the guest's program
 * @param isReturning whether the guest is in the middle of a game, and so wants that seat or none
 * @param rules the revision of each rule set that the guest has
 */
public record Hello(
        String code,
        String key,
        String session,
        String name,
        Role role,
        boolean isReturning,
        Map<String, Integer> rules,
        List<String> openings,
        Language language) {

    /** What the guest has come for. */
    public enum Role {
        PLAY,
        WATCH,
        EITHER
    }

    public Message toMessage() {
        Message revisions = Message.part();
        rules.forEach((id, revision) -> revisions.with(id, revision.longValue()));
        return Message.of("hello")
                .with("protocol", Message.PROTOCOL)
                .with("code", code)
                .with("key", key)
                .with("session", session)
                .with("name", name)
                .with("role", role)
                .with("returning", isReturning)
                .with("rules", revisions)
                .withWords("openings", openings)
                .with("language", language.id());
    }

    public static Hello read(Message message) throws ProtocolException {
        Message revisions = message.object("rules");
        Map<String, Integer> rules = new HashMap<>();
        for (String id : revisions.names()) {
            rules.put(id, revisions.count(id));
        }
        return new Hello(
                message.text("code"),
                message.text("key"),
                message.text("session"),
                WireText.plain(message.text("name"), WireText.LONGEST_NAME),
                message.constant("role", Role.class),
                message.flag("returning"),
                Map.copyOf(rules),
                message.words("openings", Optional::of),
                languageOf(message));
    }

    /** The language in which the guest wants the host's sentences. The host's own plays no part. */
    public static Language languageOf(Message hello) throws ProtocolException {
        return hello.optionalText("language").flatMap(Language::parse).orElse(Language.ENGLISH);
    }
}
