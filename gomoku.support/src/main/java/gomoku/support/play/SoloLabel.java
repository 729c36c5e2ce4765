package gomoku.support.play;

import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a game between a person and an AI was like. It travels in the record's root, and so through the game library.
 *
 * @param begun the local time of the first move
 */
public record SoloLabel(String opponentId, Seat person, int hints, int takeBacks, LocalDateTime begun) {
    /** Its values are the components, in order. */
    private static final String PROPERTY = "GKSOLO";

    private static final int VALUES = 5;

    /** The record with this label in place of any other, or with none. */
    public static GameRecord put(Optional<SoloLabel> label, GameRecord game) {
        Map<String, List<String>> properties = new LinkedHashMap<>(game.root().properties());
        properties.compute(PROPERTY, (name, old) -> label.map(SoloLabel::values).orElse(null));
        return game.toBuilder()
                .root(game.root().withProperties(properties))
                .head(game.head())
                .build();
    }

    /** Empty if the record has no label, or one that makes no sense. */
    public static Optional<SoloLabel> of(GameRecord game) {
        List<String> values = game.root().properties().getOrDefault(PROPERTY, List.of());
        try {
            return values.size() < VALUES
                    ? Optional.empty()
                    : Optional.of(new SoloLabel(
                            values.get(0),
                            Seat.valueOf(values.get(1)),
                            Integer.parseUnsignedInt(values.get(2)),
                            Integer.parseUnsignedInt(values.get(3)),
                            LocalDateTime.parse(values.get(4))));
        } catch (IllegalArgumentException | DateTimeParseException malformed) {
            return Optional.empty();
        }
    }

    private List<String> values() {
        return List.of(opponentId, person.name(), String.valueOf(hints), String.valueOf(takeBacks), begun.toString());
    }
}
