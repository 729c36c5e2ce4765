package gomoku.net.wire;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The whole game as the host sees it. Each replaces the last, so a cut connection can lose or double nothing. */
public record StateMessage(
        Conditions conditions,
        int game,
        List<Action> actions,
        Status status,
        Optional<Text> problem,
        Optional<Outcome> outcome,
        Player first,
        Player second,
        Optional<Seat> running,
        Optional<Proposal> proposal,
        Optional<Text> notice) {

    /** What is played. */
    public record Conditions(int size, String rule, Optional<String> opening, TimeControl clock) {}

    /** One seat, with its time as of the moment when the state was made. */
    public record Player(String name, long halfPoints, Optional<Duration> timeLeft) {}

    public static StateMessage of(Snapshot now, Optional<Text> notice) {
        GameSettings settings = now.settings();
        return new StateMessage(
                new Conditions(settings.size(), settings.ruleId(), settings.openingId(), settings.timeControl()),
                now.gameNumber(),
                now.state().actions(),
                now.status(),
                now.problemText(),
                now.outcome(),
                player(now, Seat.FIRST),
                player(now, Seat.SECOND),
                now.runningClock(),
                now.proposal(),
                notice);
    }

    public Player player(Seat seat) {
        return seat == Seat.FIRST ? first : second;
    }

    public StateMessage waiting(Text why) {
        return halted(Status.WAITING, Optional.of(why), outcome);
    }

    public StateMessage endedBy(Outcome ending) {
        return halted(Status.OVER, Optional.empty(), Optional.of(ending));
    }

    /** The last state that an end shows: the result, or else why there will be none. */
    public StateMessage closed(Text why) {
        return outcome.map(this::endedBy).orElseGet(() -> waiting(why));
    }

    private StateMessage halted(Status how, Optional<Text> why, Optional<Outcome> result) {
        return new StateMessage(
                conditions, game, actions, how, why, result, first, second, Optional.empty(), Optional.empty(), notice);
    }

    /** The message for whoever sits in that seat, or for a watcher. */
    public Message toMessage(Optional<Seat> recipient, Language language) {
        Message message = Message.of("state")
                .with("size", conditions.size())
                .with("rule", conditions.rule())
                .with("clock", conditions.clock().toString())
                .with("game", game)
                .withWords("actions", actions)
                .with("status", status)
                .with("first", write(first))
                .with("second", write(second));
        recipient.ifPresent(seat -> message.with("seat", seat));
        conditions.opening().ifPresent(id -> message.with("opening", id));
        problem.ifPresent(text -> message.with("problem", text.in(language)));
        outcome.ifPresent(result -> message.with("outcome", write(result)));
        running.ifPresent(seat -> message.with("running", seat));
        proposal.ifPresent(offer -> message.with(
                "proposal",
                Message.part()
                        .with("kind", offer.kind())
                        .with("from", offer.from())
                        .with("serial", offer.serial())));
        notice.ifPresent(text -> message.with("notice", text.in(language)));
        return message;
    }

    public static StateMessage read(Message message) throws ProtocolException {
        Ruling<TimeControl> clock = TimeControl.parse(message.text("clock"));
        int size = message.count("size");
        Status status = message.constant("status", Status.class);
        if (clock.isRefused() || size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            throw Message.wrong(clock.isRefused() ? "clock" : "size");
        }
        if (status == Status.SEAT_VACANT || (status == Status.OVER && !message.has("outcome"))) {
            throw Message.wrong("status");
        }
        return new StateMessage(
                new Conditions(size, message.text("rule"), message.optionalText("opening"), clock.value()),
                message.count("game"),
                message.words("actions", Action::parse),
                status,
                message.optionalText("problem").map(Text::verbatim),
                message.has("outcome") ? Optional.of(outcome(message.object("outcome"))) : Optional.empty(),
                player(message.object("first")),
                player(message.object("second")),
                message.optionalConstant("running", Seat.class),
                message.has("proposal") ? Optional.of(proposal(message.object("proposal"))) : Optional.empty(),
                message.optionalText("notice").map(Text::verbatim));
    }

    private static Player player(Snapshot now, Seat seat) {
        return new Player(now.record().name(seat), Math.round(2 * now.score(seat)), now.timeLeft(seat));
    }

    private static Message write(Player player) {
        Message part = Message.part().with("name", player.name()).with("halfPoints", player.halfPoints());
        player.timeLeft().ifPresent(left -> part.with("timeLeft", left.toMillis()));
        return part;
    }

    private static Player player(Message part) throws ProtocolException {
        return new Player(
                WireText.plain(part.text("name"), WireText.LONGEST_NAME),
                part.number("halfPoints"),
                part.has("timeLeft") ? Optional.of(Duration.ofMillis(part.number("timeLeft"))) : Optional.empty());
    }

    private static Message write(Outcome outcome) {
        Message part = Message.part()
                .with("reason", outcome.reason())
                .with("explanation", outcome.explanationText().in(Language.ENGLISH))
                .withWords("points", outcome.points());
        outcome.winner().ifPresent(colour -> part.with("winner", colour));
        return part;
    }

    private static Outcome outcome(Message part) throws ProtocolException {
        Outcome.Reason reason = part.constant("reason", Outcome.Reason.class);
        String explanation = part.text("explanation");
        return part.optionalConstant("winner", Colour.class)
                .map(winner -> Outcome.win(winner, reason, explanation))
                .orElse(Outcome.draw(reason, explanation))
                .withPoints(part.words("points", Point::parse));
    }

    private static Proposal proposal(Message part) throws ProtocolException {
        return new Proposal(
                part.constant("kind", Proposal.Kind.class), part.constant("from", Seat.class), part.number("serial"));
    }
}
