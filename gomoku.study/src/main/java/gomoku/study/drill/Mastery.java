package gomoku.study.drill;

/** How well the user knows a position. The most urgent comes first. */
public enum Mastery {
    /** The last answer was wrong. */
    MISSED,
    /** Its interval has passed. */
    DUE,
    NEW,
    /** Answered once since it was missed. */
    RELEARNT,
    KNOWN
}
