package gomoku.net.host;

import gomoku.api.net.NetworkGame;
import gomoku.api.text.Text;
import gomoku.net.play.SessionLoop;
import gomoku.net.tls.Secrets;
import gomoku.net.wire.Message;
import gomoku.net.wire.WireText;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The conversation. A guest who connects is sent its recent lines, and knows by their ids which it has had. */
final class Chat {
    private static final int BURST = 5;

    private final SessionLoop loop;
    private final Supplier<Stream<GuestConnection>> recipients;
    private final String run = Secrets.newKey().substring(0, 8);
    private final Deque<Entry> recent = new ArrayDeque<>();
    private final Map<GuestConnection, RateLimiter> limiters = new HashMap<>();
    private long lines;

    private record Entry(String id, Text speaker, Text text) {
        void sendTo(GuestConnection guest) {
            guest.connection()
                    .send(Message.of("chat")
                            .with("id", id)
                            .with("speaker", speaker.in(guest.language()))
                            .with("text", text.in(guest.language())));
        }
    }

    Chat(SessionLoop loop, Supplier<Stream<GuestConnection>> recipients) {
        this.loop = loop;
        this.recipients = recipients;
    }

    void welcome(GuestConnection guest) {
        recent.forEach(line -> line.sendTo(guest));
    }

    void forget(GuestConnection guest) {
        limiters.remove(guest);
    }

    Optional<Text> sayAs(GuestConnection guest, Text speaker, String text) {
        RateLimiter limiter = limiters.computeIfAbsent(guest, unused -> new RateLimiter(BURST, Duration.ofSeconds(1)));
        if (!limiter.delay().isZero()) {
            return Optional.of(
                    Text.of("That was not sent: after {0} quick messages, chat allows one a second.", BURST));
        }
        limiter.take();
        return say(speaker, text);
    }

    Optional<Text> say(Text speaker, String text) {
        if (text.isEmpty() || WireText.length(text) > WireText.LONGEST_CHAT) {
            return Optional.of(Text.of("A message must have from 1 to {0} characters.", WireText.LONGEST_CHAT));
        }
        post(speaker, Text.verbatim(text));
        return Optional.empty();
    }

    void announce(Text news) {
        post(Text.verbatim(""), news);
    }

    private void post(Text speaker, Text text) {
        Entry line = new Entry(run + "-" + ++lines, speaker, text);
        recent.add(line);
        if (recent.size() > SessionLoop.REMARKS_KEPT) {
            recent.remove();
        }
        recipients.get().forEach(line::sendTo);
        loop.hear(new NetworkGame.Remark(speaker.toString(), text.toString()));
    }
}
