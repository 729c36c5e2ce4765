package gomoku.ui.learn.goals;

import gomoku.api.text.Text;
import java.util.Optional;

/** The seven shapes that a row of stones can have, weakest first. */
public enum RowShape {
    CLOSED_TWO(Text.of("a closed two")),
    OPEN_TWO(Text.of("an open two")),
    CLOSED_THREE(Text.of("a closed three")),
    OPEN_THREE(Text.of("an open three")),
    FOUR(Text.of("a four")),
    OPEN_FOUR(Text.of("an open four")),
    FIVE(Text.of("five in a row"));

    private final Text title;

    RowShape(Text title) {
        this.title = title;
    }

    /** Such as "an open two". */
    public Text title() {
        return title;
    }

    /** What a row is if one more stone makes it this four or three. */
    Optional<RowShape> oneStoneShort() {
        return switch (this) {
            case OPEN_FOUR -> Optional.of(OPEN_THREE);
            case FOUR -> Optional.of(CLOSED_THREE);
            case OPEN_THREE -> Optional.of(OPEN_TWO);
            case CLOSED_THREE -> Optional.of(CLOSED_TWO);
            case FIVE, OPEN_TWO, CLOSED_TWO -> Optional.empty();
        };
    }
}
