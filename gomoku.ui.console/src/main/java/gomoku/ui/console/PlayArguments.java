package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.support.cli.PlayerChoice;
import gomoku.support.cli.PracticeFlags;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The players and conditions that a call asks for. A side that it leaves open goes to a person, or faces one. */
final class PlayArguments {
    private final Catalog catalog;
    private final GameSettings conditions;
    private final Map<Colour, PlayerChoice> named;

    private PlayArguments(Catalog catalog, GameSettings conditions, Map<Colour, PlayerChoice> named) {
        this.catalog = catalog;
        this.conditions = conditions;
        this.named = named;
    }

    static PlayArguments of(Invocation call, Catalog catalog) throws UsageException {
        GameSettings.Builder conditions = PracticeFlags.of(call).apply(call.settings().toBuilder());
        Optional<String> limit = call.value("take-backs");
        if (limit.isPresent()) {
            conditions.takeBackLimit(UsageException.unlessAccepted(takeBackLimit(new InputLine(limit.get()))));
        }
        Map<Colour, PlayerChoice> named = new EnumMap<>(Colour.class);
        for (Colour colour : Colour.values()) {
            PlayerChoice.of(call, colour.id(), catalog).ifPresent(player -> named.put(colour, player));
        }
        return new PlayArguments(catalog, conditions.build(), named);
    }

    static Ruling<OptionalInt> takeBackLimit(InputLine text) {
        return switch (text.tidy()) {
            case "unlimited" -> Ruling.accepted(OptionalInt.empty());
            case "none" -> Ruling.accepted(OptionalInt.of(0));
            default ->
                text.number().isPresent()
                        ? Ruling.accepted(text.number())
                        : Ruling.refused(
                                tr("The take-back limit is a number, none or unlimited, not {0}.", text.quoted()));
        };
    }

    static boolean hasPerson(GameSettings settings) {
        return settings.isHuman(Seat.FIRST) || settings.isHuman(Seat.SECOND);
    }

    GameSettings fromTheStart() {
        return seat(Seat.FIRST, Seat.FIRST, conditions.ruleId(), conditions.size());
    }

    /** Unless players were named, the person takes the seat that is due. */
    GameSettings goingOn(GameRecord record, Seat due) {
        return seat(record.seatOf(Colour.BLACK), due, record.ruleId(), record.size());
    }

    private GameSettings seat(Seat black, Seat due, String rule, int size) {
        String computer =
                catalog.friendlyOpponent(rule, size).map(Catalog.Entry::id).orElse(GameSettings.HUMAN);
        Map<Seat, String> players = new EnumMap<>(Seat.class);
        GameSettings.Builder settings = conditions.toBuilder();
        named.forEach((colour, player) -> {
            Seat seat = colour == Colour.BLACK ? black : black.other();
            players.put(seat, player.id());
            player.seat(seat, settings);
        });
        for (Seat seat : List.of(due, due.other())) {
            // Black is the person's unless it is given away, so `--white human` alone seats two people.
            boolean facesPerson = players.containsValue(GameSettings.HUMAN) && (seat != black || named.isEmpty());
            players.putIfAbsent(seat, facesPerson ? computer : GameSettings.HUMAN);
        }
        players.forEach(settings::player);
        return settings.autosave(players.containsValue(GameSettings.HUMAN)).build();
    }
}
