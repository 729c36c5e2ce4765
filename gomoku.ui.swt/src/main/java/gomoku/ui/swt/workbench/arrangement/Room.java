package gomoku.ui.swt.workbench.arrangement;

/**
 * What a window of some size has room for.
 *
 * @param wide views on both sides, with the board at its full height
 * @param left views on both sides, with the board at its least
 * @param below views below the board at its least
 */
public record Room(boolean wide, boolean left, boolean below) {
    /** Whether views on that side are shown there, and not as tabs on the right. */
    public boolean allows(Side side) {
        return (side != Side.LEFT || left) && (side != Side.BELOW || below);
    }
}
