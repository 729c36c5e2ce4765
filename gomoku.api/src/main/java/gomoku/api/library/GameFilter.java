package gomoku.api.library;

import gomoku.api.board.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which games are wanted: those that meet every condition. Immutable. No character of its texts is special. */
public final class GameFilter {
    /** Lets every game pass. */
    public static final GameFilter ALL = new GameFilter(Map.of(), "", null, null);

    /**
     * What can be asked of a game. A name is found whatever its case, accents and width. If some name is just the text,
     * only that is found; otherwise each that contains all its words. Later releases may add to these.
     */
    public enum Field {
        /** The name of either player. */
        PLAYER,
        /** Black's name. */
        BLACK,
        /** White's name. */
        WHITE,
        /** The event's name. */
        EVENT,
        /** The earliest date, such as "2024", "2024-03" or "2024-03-17". */
        FROM,
        /** The latest date. */
        TO,
        /** A rule set's id. */
        RULE,
        /** The board's number of lines each way. */
        SIZE,
        /** One of the 26 openings, such as "D4", "Kagetsu" or "花月", or an opening protocol's id. */
        OPENING,
        /** "black", "white", "draw" or "unknown". */
        RESULT,
        /** A collection's name. */
        COLLECTION
    }

    private final Map<Field, String> texts;
    private final String positionRuleId;
    private final @Nullable Position position;
    private final @Nullable StoneShape shape;

    private GameFilter(
            Map<Field, String> texts, String positionRuleId, @Nullable Position position, @Nullable StoneShape shape) {
        this.texts = Map.copyOf(texts);
        this.positionRuleId = positionRuleId;
        this.position = position;
        this.shape = shape;
    }

    /** Asks that of the field. Blank text asks nothing. */
    public GameFilter with(Field field, String text) {
        Map<Field, String> changed = new HashMap<>(texts);
        changed.compute(field, (same, old) -> text.isBlank() ? null : text.strip());
        return new GameFilter(changed, positionRuleId, position, shape);
    }

    /** Asks that a game of that rule set reach the position, in any order of moves and however it is turned. */
    public GameFilter reaching(String ruleId, Position wanted) {
        return new GameFilter(texts, ruleId, wanted, shape);
    }

    /** Asks that the shape be on the board at some time. */
    public GameFilter showing(StoneShape wanted) {
        return new GameFilter(texts, positionRuleId, position, wanted);
    }

    /** What is asked of the field; empty text if nothing is. */
    public String text(Field field) {
        return texts.getOrDefault(field, "");
    }

    /** The position to be reached. */
    public Optional<Position> position() {
        return Optional.ofNullable(position);
    }

    /** The rule set of the {@link #position()}; empty text if there is none. */
    public String positionRuleId() {
        return positionRuleId;
    }

    /** The shape to be shown. */
    public Optional<StoneShape> shape() {
        return Optional.ofNullable(shape);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameFilter that
                && texts.equals(that.texts)
                && positionRuleId.equals(that.positionRuleId)
                && Objects.equals(position, that.position)
                && Objects.equals(shape, that.shape);
    }

    @Override
    public int hashCode() {
        return Objects.hash(texts, positionRuleId, position, shape);
    }
}
