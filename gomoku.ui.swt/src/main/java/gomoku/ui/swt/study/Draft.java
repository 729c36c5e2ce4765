package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A position that is being set up. No rule limits it. */
public final class Draft {
    private static final int MOST_UNDOS = 1000;

    private final Consumer<String> onRefusal;
    private final Runnable onChange;
    private final History<Situation> history = new History<>(MOST_UNDOS);
    private Situation origin;
    private Situation situation;
    private Colour brush = Colour.BLACK;

    Draft(Situation from, Consumer<String> onRefusal, Runnable onChange) {
        this.onRefusal = onRefusal;
        this.onChange = onChange;
        origin = withoutMoves(from);
        situation = origin;
    }

    /**
     * The editor is opened again. From the same position the work goes on; another one takes its place as one more edit.
     * Tells whether that has displaced any work.
     */
    boolean reopenOn(Situation shown) {
        Situation from = withoutMoves(shown);
        if (from.equals(origin)) {
            return false;
        }
        boolean displaced = !situation.equals(origin) && !situation.equals(from);
        origin = from;
        replace(from);
        return displaced;
    }

    public Situation situation() {
        return situation;
    }

    /** The colour that a plain click places. */
    public Colour brush() {
        return brush;
    }

    public void setBrush(Colour colour) {
        brush = colour;
        onChange.run();
    }

    /** Takes the stone off the point, or else puts one there. */
    public void toggle(Point point, boolean otherColour) {
        if (!board().contains(point)) {
            onRefusal.accept(tr("{0} is off the board.", point));
        } else if (board().isVacant(point)) {
            set(board().with(point, otherColour ? brush.other() : brush), toMove());
        } else {
            set(board().without(point), toMove());
        }
    }

    public void setToMove(Colour colour) {
        set(board(), colour);
    }

    public void setRule(String ruleId) {
        replace(new Situation(ruleId, situation.position()));
    }

    public void clear() {
        set(Board.empty(board().size()), Colour.BLACK);
    }

    /** A quarter turn clockwise. */
    public void rotate() {
        move(point -> new Point(point.row(), board().size() - 1 - point.column()));
    }

    /** Exchanges left and right. */
    public void mirror() {
        move(point -> new Point(board().size() - 1 - point.column(), point.row()));
    }

    public void shift(int columns, int rows) {
        move(point -> point.plus(columns, rows));
    }

    void replace(Situation other) {
        Situation next = withoutMoves(other);
        if (!next.equals(situation)) {
            history.remember(situation);
            show(next);
        }
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        history.undo(situation).ifPresent(this::show);
    }

    public void redo() {
        history.redo(situation).ifPresent(this::show);
    }

    private void move(UnaryOperator<Point> where) {
        Board moved = Board.empty(board().size());
        for (Colour colour : Colour.values()) {
            for (Point stone : board().stones(colour)) {
                if (!moved.contains(where.apply(stone))) {
                    onRefusal.accept(tr("That would push the stone on {0} off the board.", stone));
                    return;
                }
                moved = moved.with(where.apply(stone), colour);
            }
        }
        set(moved, toMove());
    }

    private void set(Board board, Colour toMove) {
        replace(new Situation(situation.ruleId(), Position.of(board, toMove)));
    }

    private void show(Situation next) {
        situation = next;
        onChange.run();
    }

    private Board board() {
        return situation.position().board();
    }

    private Colour toMove() {
        return situation.position().toMove();
    }

    private static Situation withoutMoves(Situation from) {
        return new Situation(
                from.ruleId(),
                Position.of(from.position().board(), from.position().toMove()));
    }
}
