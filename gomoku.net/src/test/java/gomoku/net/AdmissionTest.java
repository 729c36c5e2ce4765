package gomoku.net;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.text.Language;
import gomoku.net.tls.Tls;
import gomoku.net.wire.Connection;
import gomoku.net.wire.Hello;
import gomoku.net.wire.Message;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Await;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class AdmissionTest extends NetworkFixture {
    @Test
    void aPastedInvitationIsCheckedAndATypedAddressIsLeftToCompare() {
        host(options().code(Optional.empty()));
        NetworkGame.Invitation invitation = host.invitation().orElseThrow();
        NetworkGame pasted = machine("Bob")
                .network
                .join("来下棋：" + invitation.link() + "。", NetworkOptions.builder().build())
                .value();
        NetworkOptions typing = options()
                .code(Optional.of(invitation.code().toLowerCase(Locale.ROOT).replace('-', ' ')))
                .build();
        NetworkGame typed =
                machine("Cat").network.join(invitation.address(), typing).value();

        assertThat(pasted.isVerified()).isTrue();
        assertThat(typed.isVerified()).isFalse();
        assertThat(typed.fingerprint()).isEqualTo(host.fingerprint()).matches("([0-9A-F]{4} ?){4}");
    }

    @Test
    void anotherMachineAtTheInvitationsAddressIsRefused() {
        host(options());
        String forAnother = host.invitation().orElseThrow().link().replaceFirst("[0-9a-f]{32}$", "0".repeat(32));

        assertThat(join("Bob", forAnother).refusal()).contains("not the expected host");
        assertThat(host.snapshot().status()).isEqualTo(Snapshot.Status.WAITING);
    }

    @Test
    void aWrongCodeIsRefused() {
        host(options());

        assertThat(machine("Bob")
                        .network
                        .join(address(), options().code(Optional.of("barley")).build())
                        .refusal())
                .isEqualTo("The code is wrong.");
        assertThat(join("Cat", address()).value().ownSeat()).isPresent();
    }

    @Test
    void aGuestWithoutTheRulesIsToldJustThat() {
        Machine ann = machine("ann");
        ann.engine.add(new Renju());
        host = ann.network
                .host(options(GameSettings.builder().rule("renju")).build())
                .value();

        assertThat(join("Bob", address()).refusal())
                .isEqualTo("The host plays the rule set \"renju\", which you do not have installed.");
    }

    @Test
    void anotherRevisionOfTheRulesOrTheProtocolIsNamed() throws Exception {
        host(options());

        assertThat(greet(hello(2).toMessage()).readPastPings().text("reason"))
                .contains("revision 1", "you have revision 2");
        assertThat(greet(Message.of("hello").with("protocol", 7))
                        .readPastPings()
                        .text("reason"))
                .contains("version 1", "version 7");
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        host(options());

        assertThat(machine("Bob")
                        .network
                        .host(options().port(OptionalInt.of(port())).build())
                        .refusal())
                .contains("Cannot listen", "port " + port());
    }

    @Test
    void junkAndIdleConnectionsKeepNobodyOut() throws IOException {
        host(options());
        for (int i = 0; i < 100; i++) {
            Socket stranger = connect();
            if (i % 10 == 0) {
                stranger.getOutputStream().write("GET / HTTP/1.1\r\n\r\n".getBytes(StandardCharsets.UTF_8));
            }
        }
        guest = join("Bob", address()).value();

        play(BLACK_WINS);
    }

    @Test
    void aWatcherWhoStopsReadingOrTalksNonsenseDisturbsNobody() throws Exception {
        meet(options());
        List<String> heard = remarksOf(guest);
        greet(hello(1).toMessage());
        Connection rambler = greet(hello(1).toMessage());
        rambler.send(Message.of("request").with("id", "first"));
        rambler.send(Message.of("chat").with("text", "x".repeat(100_000)));
        Await.until(() -> Collections.frequency(heard, ": Eve is watching.") == 2);
        play(BLACK_WINS);
    }

    @Test
    void theHostAnswersEachGuestInThatGuestsLanguage() throws Exception {
        host(options());
        assertThat(greet(hello(2, Language.CHINESE).toMessage()).readPastPings().text("reason"))
                .contains("房主");
        try {
            Language.setCurrent(Language.CHINESE);
            assertThat(greet(hello(2).toMessage()).readPastPings().text("reason"))
                    .startsWith("The host has revision");
        } finally {
            Language.setCurrent(Language.ENGLISH);
        }
    }

    private static Hello hello(int revision) {
        return hello(revision, Language.ENGLISH);
    }

    private static Hello hello(int revision, Language language) {
        return new Hello(
                CODE,
                "key",
                "session",
                "Eve",
                Hello.Role.WATCH,
                false,
                Map.of("freestyle", revision),
                List.of(),
                language);
    }

    private Connection greet(Message hello) throws Exception {
        Socket raw = connect();
        Connection link = new Connection(raw, Tls.forGuest().secure(raw));
        toClose.push(link);
        link.send(hello);
        return link;
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port());
        toClose.push(socket);
        return socket;
    }
}
