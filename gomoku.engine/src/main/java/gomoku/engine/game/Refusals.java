package gomoku.engine.game;

import gomoku.api.text.Text;

/** The refusals that several requests share. */
final class Refusals {
    static final Text OVER = Text.of("The game is over.");
    static final Text OUTDATED = Text.of("The game has moved on since then.");
    static final Text CLOSED = Text.of("The game is closed.");
    static final Text COMPUTERS_SEAT = Text.of("That seat is the computer's.");

    private Refusals() {}
}
