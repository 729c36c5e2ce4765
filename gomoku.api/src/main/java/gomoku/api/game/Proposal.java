package gomoku.api.game;

import gomoku.api.rules.Seat;

/** An offer that waits for the other seat's answer. It lapses when the position changes; the serial tells offers apart. */
public record Proposal(Kind kind, Seat from, long serial) {
    /** What can be proposed. Later releases may add to it. */
    public enum Kind {
        /** To return to the proposer's last decision. */
        TAKE_BACK,
        /** To end the game as a draw. */
        DRAW,
        /** To play again, in each other's seats. */
        REMATCH
    }
}
