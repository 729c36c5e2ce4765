package gomoku.api.rules;

/**
 * A player's place in a game. Clocks and results belong to seats, because an opening may exchange the colours. The
 * first seat starts with Black.
 */
public enum Seat {
    /** Starts with Black. */
    FIRST,
    /** Starts with White. */
    SECOND;

    /** The opposing seat. */
    public Seat other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
