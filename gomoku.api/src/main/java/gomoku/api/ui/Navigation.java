package gomoku.api.ui;

/** A step through a record, as the board's keys ask for it. Later releases may add to the list. */
public enum Navigation {
    /** One action back: the left arrow. */
    BACK,
    /** One action on: the right arrow. */
    FORWARD,
    /** To the variation or item before: the up arrow. */
    UP,
    /** To the variation or item after: the down arrow. */
    DOWN,
    /** To the start: Home. */
    START,
    /** To the end of the line: End. */
    END,
    /** Out of wherever the user has strayed to: Esc. */
    ESCAPE,
    /** Away with the present step: Delete. */
    DELETE
}
