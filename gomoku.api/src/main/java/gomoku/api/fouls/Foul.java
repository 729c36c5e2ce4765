package gomoku.api.fouls;

import gomoku.api.text.Text;

/** What a rule may forbid a stone to make. Later releases may add to the list. */
public enum Foul {
    /** A line longer than the winning one. */
    OVERLINE(Text.of("overline")),
    /** Two fours, which may lie on one line. The two ends of a straight four are one four. */
    DOUBLE_FOUR(Text.of("double four")),
    /** Two threes, each of which a stone that is neither a win nor a foul would turn into a straight four. */
    DOUBLE_THREE(Text.of("double three"));

    private final Text title;

    Foul(Text title) {
        this.title = title;
    }

    /** Its name, such as "double three". */
    public Text title() {
        return title;
    }
}
