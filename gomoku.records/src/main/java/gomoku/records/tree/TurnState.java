package gomoku.records.tree;

import gomoku.api.board.Colour;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;

/**
 * Which colour moves next and who holds it, as far as a record tells without its rules.
 *
 * @param lead how many more stones Black has than White
 */
public record TurnState(Colour colour, int lead, Seat black) {
    public static final TurnState START = new TurnState(Colour.BLACK, 0, Seat.FIRST);

    /** The colour of the node's move. */
    public Colour moverOf(Node node) {
        return node.colour().orElseGet(() -> afterSetUp(node).colour);
    }

    public Seat seatOf(Colour holder) {
        return holder == Colour.BLACK ? black : black.other();
    }

    public TurnState after(Node node) {
        TurnState ready = afterSetUp(node);
        Action action = node.action().orElse(Action.STAY);
        if (!action.isMove()) {
            return action.equals(Action.SWAP) ? new TurnState(ready.colour, ready.lead, black.other()) : ready;
        }
        Colour mover = moverOf(node);
        int gain = action.equals(Action.PASS) ? 0 : mover == Colour.BLACK ? 1 : -1;
        return new TurnState(mover.other(), ready.lead + gain, black);
    }

    private TurnState afterSetUp(Node node) {
        return node.setUp()
                .map(setUp -> {
                    int newLead = lead + setUp.black().size() - setUp.white().size();
                    return new TurnState(
                            setUp.toMove().orElse(newLead > 0 ? Colour.WHITE : Colour.BLACK), newLead, black);
                })
                .orElse(this);
    }
}
