package gomoku.net.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.format.MoveList;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WireProperties {
    private static final List<Action> ACTIONS =
            MoveList.parse("h8 i9 count 2 swap offer a1 pick a1 pass").value();
    private static final Hello HELLO = new Hello(
            "CODE", "key", "run", "小明", Hello.Role.EITHER, true, Map.of("renju", 1), List.of("rif"), Language.CHINESE);
    private static final PlayerRequest REQUEST = new PlayerRequest(PlayerRequest.Kind.ACT, 2, ACTIONS, "j10", 0);
    private static final StateMessage VIEW = new StateMessage(
            new StateMessage.Conditions(
                    15, "renju", Optional.of("rif"), TimeControl.parse("5m+3s").value()),
            2,
            ACTIONS,
            Snapshot.Status.OVER,
            Optional.of(Text.verbatim("A problem.")),
            Optional.of(Outcome.win(Colour.WHITE, Outcome.Reason.FOUL, "a foul").withPoints(List.of(Point.of("h8")))),
            new StateMessage.Player("Ann", 1, Optional.of(Duration.ofSeconds(7))),
            new StateMessage.Player("小明", 3, Optional.empty()),
            Optional.of(Seat.SECOND),
            Optional.of(new Proposal(Proposal.Kind.TAKE_BACK, Seat.FIRST, 4)),
            Optional.of(Text.verbatim("A notice.")));
    private static final List<Message> MESSAGES =
            List.of(HELLO.toMessage(), REQUEST.toMessage(9), VIEW.toMessage(Optional.of(Seat.FIRST), Language.ENGLISH));
    private static final List<String> SPLICES = List.of(
            "null",
            "{}",
            "[]",
            "-1",
            "1e999",
            "99999999999999999999",
            "\"",
            "\\u0000",
            "\\ud800",
            "\n",
            "[".repeat(300));

    @Example
    void everyMessageReadsBackAsItWasSent() throws IOException {
        String stream = MESSAGES.stream().map(message -> message + "\n").collect(Collectors.joining());

        assertThat(read(stream.getBytes(StandardCharsets.UTF_8))).containsExactly(HELLO, REQUEST, VIEW);
    }

    @Example
    void aMessageThatIsTooLongOrTooDeepIsRefused() {
        assertThatThrownBy(() -> read(("[".repeat(40_000) + "\n").getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining("longer than");
        assertThatThrownBy(() -> read(("[".repeat(30_000) + "\n").getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(ProtocolException.class)
                .hasMessageContaining("not a JSON object");
    }

    @Property(tries = 2000)
    void aDamagedMessageIsReadCleanOrRefusedInWords(@ForAll("seeds") long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(MESSAGES.get(random.nextInt(MESSAGES.size())) + "\n");
        for (int splices = random.nextInt(3); splices > 0; splices--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(8), SPLICES.get(random.nextInt(SPLICES.size())));
        }
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        for (int flips = random.nextInt(3); flips > 0; flips--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }

        try {
            assertThat(read(bytes))
                    .filteredOn(StateMessage.class::isInstance)
                    .allSatisfy(view -> assertThat(view.toString()).doesNotContainPattern("\\p{Cc}"));
        } catch (ProtocolException refused) {
            assertThat(refused).hasMessageFindingMatch("message|field");
        }
    }

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    private static List<Object> read(byte[] bytes) throws IOException {
        MessageReader reader = new MessageReader(new ByteArrayInputStream(bytes));
        List<Object> read = new ArrayList<>();
        try {
            while (true) {
                Message message = reader.next();
                read.add(
                        switch (message.type()) {
                            case "hello" -> Hello.read(message);
                            case "request" -> PlayerRequest.read(message);
                            default -> StateMessage.read(message);
                        });
            }
        } catch (EOFException end) {
            return read;
        }
    }
}
