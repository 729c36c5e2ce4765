package gomoku.study.notebook;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Referee;
import gomoku.study.RuledPosition;
import gomoku.study.UndoHistory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record that is being studied: its tree, the place in it, and the edits that can be undone. */
public final class Notebook {

    private final BoardService boards;
    private final GameRecord original;
    private final Consumer<String> onRefusal;
    private final Runnable onChange;
    private final UndoHistory<Cursor> history = new UndoHistory<>();
    private Cursor cursor;

    /** The way to the cursor, and beyond it the way that was last taken, which stepping forward takes again. */
    private List<Integer> route = List.of();

    private @Nullable Node savedRoot;
    private boolean typing;

    /** Opens the record at its head. */
    public Notebook(BoardService boards, GameRecord record, Consumer<String> onRefusal, Runnable onChange) {
        this.boards = boards;
        this.onRefusal = onRefusal;
        this.onChange = onChange;
        original = record;
        savedRoot = record.root();
        cursor = descend(Cursor.atRoot(record.root(), referee()).value(), Collections.nCopies(record.head(), 0));
        route = cursor.route();
    }

    /** Asked for anew each time, since it holds a plug-in. Without its rule set a record can still be browsed. */
    public Referee referee() {
        Ruling<Referee> referee = boards.referee(original.ruleId(), original.openingId(), original.size());
        return referee.isAccepted() ? referee.value() : boards.plainReferee(original.size());
    }

    public Cursor cursor() {
        return cursor;
    }

    public List<Integer> route() {
        return route;
    }

    /** The record as it was opened. */
    public GameRecord original() {
        return original;
    }

    /** The whole tree. The result stays as long as the game that it ended is still the main line. */
    public GameRecord record() {
        GameRecord.Builder edited = original.toBuilder().root(cursor.root());
        List<Node> main = cursor.root().mainLine();
        List<Node> played = original.line();
        boolean intact = main.size() >= played.size()
                && IntStream.range(0, played.size())
                        .allMatch(i -> main.get(i).action().equals(played.get(i).action()));
        if (!intact) {
            return edited.result(Optional.empty()).build();
        }
        boolean endsThere = original.result().isPresent()
                || !played.get(played.size() - 1).children().isEmpty();
        return (endsThere ? edited.head(original.head()) : edited).build();
    }

    /** The one line that leads to the cursor. */
    public GameRecord lineToCursor() {
        List<Node> line = cursor.path().stream()
                .map(at -> at.node().withChildren(List.of()))
                .toList();
        return original.toBuilder()
                .root(Node.chain(line))
                .result(cursor.state().position().outcome())
                .build();
    }

    public RuledPosition position() {
        return new RuledPosition(original.ruleId(), cursor.state().position());
    }

    public boolean hasUnsavedEdits() {
        return !cursor.root().equals(savedRoot);
    }

    /** The tree is in no file of the user's. */
    public void markUnsaved() {
        savedRoot = null;
        onChange.run();
    }

    /** Returns the step to take once the tree as it is now has been saved. */
    Runnable saving() {
        Node root = cursor.root();
        return () -> savedRoot = root;
    }

    public void back() {
        cursor.parent().ifPresent(this::moveTo);
    }

    public void forward() {
        if (!cursor.node().children().isEmpty()) {
            accept(cursor.child(wayOn(cursor), referee()), this::moveTo);
        }
    }

    public void toStart() {
        goTo(List.of());
    }

    public void toEnd() {
        toAction(Integer.MAX_VALUE);
    }

    /** Goes along the present line to where so many actions have been taken, or to its end. */
    public void toAction(int count) {
        Referee referee = referee();
        Cursor at = cursor;
        while (at.state().actionCount() > count && at.parent().isPresent()) {
            at = at.parent().get();
        }
        while (at.state().actionCount() < count && !at.node().children().isEmpty()) {
            Ruling<Cursor> next = at.child(wayOn(at), referee);
            if (next.isRefused()) {
                break;
            }
            at = next.value();
        }
        moveTo(at);
    }

    /** Goes back to where the cursor's line left the main line, from where stepping forward follows that again. */
    public void toMainLine() {
        List<Integer> main =
                cursor.route().stream().takeWhile(which -> which == 0).toList();
        route = List.of();
        goTo(main);
    }

    /** Goes to the variation before or after this one, at the nearest branch that has one. */
    public void switchVariation(int by) {
        for (Cursor at = cursor; at.parent().isPresent(); at = at.parent().get()) {
            Cursor fork = at.parent().get();
            int wanted = at.index() + by;
            if (wanted >= 0 && wanted < fork.node().children().size()) {
                accept(fork.child(wanted, referee()), this::moveTo);
                return;
            }
        }
    }

    /** Goes from the root through the children of these indexes. */
    public void goTo(List<Integer> way) {
        moveTo(descend(cursor.path().get(0), way));
    }

    /** Goes from the root through the nodes that take these steps, as far as the tree has them. */
    public void follow(List<Node> steps) {
        moveTo(retrace(cursor.path().get(0), steps));
    }

    /** Does what choosing the point means here. In ordinary play the side that is not to move can take it too. */
    public void play(Point point, boolean otherSide) {
        Optional<Decision> due = referee().decision(cursor.state());
        if (due.isEmpty()) {
            onRefusal.accept(tr("The game is over here. Step back to try another move."));
            return;
        }
        Colour toMove = cursor.state().position().toMove();
        accept(
                due.get().actionAt(cursor.state().board(), point),
                action -> add(List.of(step(action, otherSide ? toMove.other() : toMove))));
    }

    public void play(Action action) {
        add(List.of(step(action, cursor.state().position().toMove())));
    }

    static Node step(Action action, Colour mover) {
        return action.isMove() ? Node.of(action, mover) : Node.of(action);
    }

    /** Goes along a line as one edit, and adds those of its steps that the tree lacks. */
    void add(List<Node> steps) {
        Referee referee = referee();
        Ruling<Cursor> end = Ruling.accepted(cursor);
        for (Node step : steps) {
            end = end.flatMap(at -> {
                OptionalInt known = at.childLike(step);
                if (known.isPresent()) {
                    return at.child(known.getAsInt(), referee);
                }
                List<Node> children = new ArrayList<>(at.node().children());
                children.add(step);
                return at.with(at.node().withChildren(children)).child(children.size() - 1, referee);
            });
        }
        accept(end, reached -> {
            if (reached.root().equals(cursor.root())) {
                moveTo(reached);
            } else {
                edit(reached);
            }
        });
    }

    public void promote() {
        if (!cursor.isOnMainLine()) {
            edit(cursor.promoted());
        }
    }

    /** Deletes the node at the cursor, with all that follows it. */
    public void delete() {
        cursor.parent().ifPresent(fork -> {
            List<Node> children = new ArrayList<>(fork.node().children());
            children.remove(cursor.index());
            edit(fork.with(fork.node().withChildren(children)));
        });
    }

    /** Sets the comment. Typing without leaving the node is one edit. */
    public void comment(String text) {
        if (text.equals(cursor.node().comment())) {
            return;
        }
        if (!typing) {
            history.remember(cursor);
        }
        typing = true;
        cursor = cursor.with(cursor.node().withComment(text));
        onChange.run();
    }

    /** Puts a mark on a point in place of the one that is there, or only takes that away. */
    public void mark(Point point, Optional<Mark> mark) {
        List<Mark> marks = Stream.concat(
                        cursor.node().marks().stream()
                                .filter(old -> !old.point().equals(point)),
                        mark.stream())
                .toList();
        if (!marks.equals(cursor.node().marks())) {
            history.remember(cursor);
            moveTo(cursor.with(cursor.node().withMarks(marks)));
        }
    }

    /** The first capital letter that labels no point here. */
    public String unusedLetter() {
        return IntStream.rangeClosed('A', 'Z')
                .mapToObj(Character::toString)
                .filter(letter -> cursor.node().marks().stream().map(Mark::text).noneMatch(letter::equals))
                .findFirst()
                .orElse("");
    }

    /** Puts another tree in place of this one, and stays as near to the same position as that allows. */
    public void replaceTree(Node root) {
        List<Node> steps = cursor.path().stream().skip(1).map(Cursor::node).toList();
        accept(Cursor.atRoot(root, referee()), start -> edit(retrace(start, steps)));
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        history.undo(cursor).ifPresent(this::jumpTo);
    }

    public void redo() {
        history.redo(cursor).ifPresent(this::jumpTo);
    }

    private int wayOn(Cursor at) {
        return at.depth() < route.size() ? route.get(at.depth()) : 0;
    }

    private Cursor descend(Cursor from, List<Integer> way) {
        Referee referee = referee();
        Cursor at = from;
        for (int which : way) {
            Ruling<Cursor> next = at.child(which, referee);
            if (next.isRefused()) {
                onRefusal.accept(next.refusal());
                break;
            }
            at = next.value();
        }
        return at;
    }

    private Cursor retrace(Cursor from, List<Node> steps) {
        Cursor at = from;
        for (Node step : steps) {
            OptionalInt which = at.childLike(step);
            if (which.isEmpty()) {
                break;
            }
            at = descend(at, List.of(which.getAsInt()));
        }
        return at;
    }

    private void edit(Cursor edited) {
        history.remember(cursor);
        jumpTo(edited);
    }

    /** Moves into a tree of another shape, in which the remembered way on means nothing. */
    private void jumpTo(Cursor other) {
        route = List.of();
        moveTo(other);
    }

    private void moveTo(Cursor other) {
        List<Integer> way = other.route();
        if (way.size() > route.size() || !way.equals(route.subList(0, way.size()))) {
            route = way;
        }
        cursor = other;
        typing = false;
        onChange.run();
    }

    private <T> void accept(Ruling<T> ruling, Consumer<T> then) {
        if (ruling.isAccepted()) {
            then.accept(ruling.value());
        } else {
            onRefusal.accept(ruling.refusal());
        }
    }
}
