package gomoku.net.host;

import gomoku.api.net.NetworkGame;
import gomoku.api.text.Text;
import gomoku.net.play.Stage;
import gomoku.net.tls.Secrets;
import gomoku.net.wire.Message;
import gomoku.net.wire.Texts;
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

    private final Stage stage;
    private final Supplier<Stream<Member>> audience;
    private final String run = Secrets.newKey().substring(0, 8);
    private final Deque<Line> recent = new ArrayDeque<>();
    private final Map<Member, Pace> paces = new HashMap<>();
    private long lines;

    private record Line(String id, Text speaker, Text text) {
        void sendTo(Member member) {
            member.link()
                    .send(Message.of("chat")
                            .with("id", id)
                            .with("speaker", speaker.in(member.language()))
                            .with("text", text.in(member.language())));
        }
    }

    Chat(Stage stage, Supplier<Stream<Member>> audience) {
        this.stage = stage;
        this.audience = audience;
    }

    void welcome(Member member) {
        recent.forEach(line -> line.sendTo(member));
    }

    void forget(Member member) {
        paces.remove(member);
    }

    Optional<Text> sayAs(Member member, Text speaker, String text) {
        Pace pace = paces.computeIfAbsent(member, unused -> new Pace(BURST, Duration.ofSeconds(1)));
        if (!pace.delay().isZero()) {
            return Optional.of(
                    Text.of("That was not sent: after {0} quick messages, chat allows one a second.", BURST));
        }
        pace.take();
        return say(speaker, text);
    }

    Optional<Text> say(Text speaker, String text) {
        if (text.isEmpty() || Texts.length(text) > Texts.LONGEST_CHAT) {
            return Optional.of(Text.of("A message must have from 1 to {0} characters.", Texts.LONGEST_CHAT));
        }
        post(speaker, Text.verbatim(text));
        return Optional.empty();
    }

    void announce(Text news) {
        post(Text.verbatim(""), news);
    }

    private void post(Text speaker, Text text) {
        Line line = new Line(run + "-" + ++lines, speaker, text);
        recent.add(line);
        if (recent.size() > Stage.REMARKS_KEPT) {
            recent.remove();
        }
        audience.get().forEach(line::sendTo);
        stage.hear(new NetworkGame.Remark(speaker.toString(), text.toString()));
    }
}
