package gomoku.study.editor;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.study.RuledPosition;
import gomoku.study.UndoHistory;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A position that is being set up. No rule limits it. */
public final class PositionEditor {

    private final Consumer<String> onRefusal;
    private final Runnable onChange;
    private final UndoHistory<RuledPosition> history = new UndoHistory<>();
    private RuledPosition origin;
    private RuledPosition edited;
    private Colour brush = Colour.BLACK;

    public PositionEditor(RuledPosition from, Consumer<String> onRefusal, Runnable onChange) {
        this.onRefusal = onRefusal;
        this.onChange = onChange;
        origin = withoutMoves(from);
        edited = origin;
    }

    /**
     * The editor is opened again. From the same position the work goes on; another one takes its place as one more edit.
     * Tells whether that has displaced any work.
     */
    public boolean reopenOn(RuledPosition shown) {
        RuledPosition from = withoutMoves(shown);
        if (from.equals(origin)) {
            return false;
        }
        boolean displaced = !edited.equals(origin) && !edited.equals(from);
        origin = from;
        replace(from);
        return displaced;
    }

    public RuledPosition position() {
        return edited;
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
        replace(new RuledPosition(ruleId, edited.position()));
    }

    public void clear() {
        set(Board.empty(board().size()), Colour.BLACK);
    }

    /** A quarter turn clockwise. */
    public void rotate() {
        set(Symmetry.CLOCKWISE.apply(board()), toMove());
    }

    /** Exchanges left and right. */
    public void mirror() {
        set(Symmetry.MIRROR_LEFT_RIGHT.apply(board()), toMove());
    }

    public void shift(int columns, int rows) {
        move(point -> point.plus(columns, rows));
    }

    public void replace(RuledPosition other) {
        RuledPosition next = withoutMoves(other);
        if (!next.equals(edited)) {
            history.remember(edited);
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
        history.undo(edited).ifPresent(this::show);
    }

    public void redo() {
        history.redo(edited).ifPresent(this::show);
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
        replace(new RuledPosition(edited.ruleId(), Position.of(board, toMove)));
    }

    private void show(RuledPosition next) {
        edited = next;
        onChange.run();
    }

    private Board board() {
        return edited.position().board();
    }

    private Colour toMove() {
        return edited.position().toMove();
    }

    private static RuledPosition withoutMoves(RuledPosition from) {
        return new RuledPosition(
                from.ruleId(),
                Position.of(from.position().board(), from.position().toMove()));
    }
}
