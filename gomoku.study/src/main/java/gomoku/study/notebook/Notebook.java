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
import gomoku.study.UndoHistory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record that is being studied, and the edits to it, which can be undone. */
public final class Notebook extends TreeNavigator {
    private final UndoHistory<NotebookState> history = new UndoHistory<>();
    private @Nullable Node savedRoot;

    /** The cursor as the last keystroke in a comment left it. */
    private @Nullable Cursor typedAt;

    /** Opens the record at its head. */
    public Notebook(BoardService boards, GameRecord record, Consumer<String> onRefusal, Runnable onChange) {
        super(boards, record, onRefusal, onChange);
        savedRoot = record.root();
    }

    /** The whole tree. The result stays as long as the game that it ended is still the main line. */
    public GameRecord record() {
        GameRecord original = game();
        GameRecord.Builder edited = original.toBuilder().root(tree());
        List<Node> main = tree().mainLine();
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

    /** The one line that leads to the cursor, with the marks that the board shows there. */
    public GameRecord lineToCursor() {
        return lineTo(cursor().node()
                        .withChildren(List.of())
                        .withMarks(transpositions().marks()))
                .result(cursor().state().position().outcome())
                .build();
    }

    /** The line that leads to the cursor, with all that follows it. */
    public GameRecord branch() {
        return lineTo(cursor().node()).result(Optional.empty()).build();
    }

    private GameRecord.Builder lineTo(Node end) {
        List<Node> line =
                new ArrayList<>(cursor().path().stream().map(Cursor::node).toList());
        line.set(cursor().depth(), end);
        return game().toBuilder().root(Node.chain(line));
    }

    public boolean hasUnsavedEdits() {
        return !tree().equals(savedRoot);
    }

    /** The tree is in no file of the user's. */
    void markUnsaved() {
        savedRoot = null;
        changed();
    }

    /** Returns the step to take once the tree as it is now has been saved. */
    Runnable saving() {
        Node root = tree();
        return () -> savedRoot = root;
    }

    /** Does what choosing the point means here. In ordinary play the side that is not to move can take it too. */
    public void play(Point point, boolean otherSide) {
        Optional<Decision> due = referee().decision(cursor().state());
        if (due.isEmpty()) {
            refuse(tr("The game is over here. Step back to try another move."));
            return;
        }
        Colour toMove = cursor().state().position().toMove();
        accept(
                due.get().actionAt(cursor().state().board(), point),
                action -> play(step(action, otherSide ? toMove.other() : toMove)));
    }

    public void play(Action action) {
        play(step(action, cursor().state().position().toMove()));
    }

    private void play(Node step) {
        if (cursor().childLike(step).isEmpty() && transpositions().isKnown(step)) {
            accept(detour(state(), step), this::show);
        } else {
            add(List.of(step));
        }
    }

    static Node step(Action action, Colour mover) {
        return action.isMove() ? Node.of(action, mover) : Node.of(action);
    }

    /** Goes along a line as one edit, and adds those of its steps that the tree lacks. */
    void add(List<Node> steps) {
        Referee referee = referee();
        Ruling<Cursor> end = Ruling.accepted(cursor());
        for (Node step : steps) {
            end = end.flatMap(at -> at.after(step, referee));
        }
        accept(end, reached -> {
            if (reached.root().equals(cursor().root())) {
                moveTo(reached);
            } else {
                jumpTo(edited(reached));
            }
        });
    }

    public void promote() {
        if (isOnDetour() || !cursor().isOnMainLine()) {
            jumpTo(edited(cursor().promoted()));
        }
    }

    /** Deletes the node at the cursor, with all that follows it. */
    public void delete() {
        if (isOnDetour()) {
            refuse(tr("This move belongs to another line. Go to that line to delete it."));
            return;
        }
        cursor().parent().ifPresent(fork -> {
            List<Node> children = new ArrayList<>(fork.node().children());
            children.remove(cursor().index());
            jumpTo(edited(fork.with(fork.node().withChildren(children))));
        });
    }

    /** Sets the comment. Typing without leaving the node is one edit. */
    public void comment(String text) {
        if (!text.equals(cursor().node().comment())) {
            boolean typing = cursor().equals(typedAt);
            typedAt = cursor().with(cursor().node().withComment(text));
            show(typing ? state().at(typedAt) : edited(typedAt));
        }
    }

    /** Puts a mark on a point in place of the one that is there, or only takes that away. */
    public void mark(Point point, Optional<Mark> mark) {
        Node node = cursor().node();
        List<Mark> marks = Stream.concat(
                        node.marks().stream().filter(old -> !old.point().equals(point)), mark.stream())
                .toList();
        if (!marks.equals(node.marks())) {
            replaceNode(node.withMarks(marks));
        }
    }

    /** Sets one of the node's SGF properties. With no values, it takes that away. */
    public void setProperty(String name, List<String> values) {
        Map<String, List<String>> properties =
                new LinkedHashMap<>(cursor().node().properties());
        properties.compute(name, (key, old) -> values.isEmpty() ? null : values);
        replaceNode(cursor().node().withProperties(properties));
    }

    /** Labels the point with the next letter, or takes away the mark that it has. */
    public void toggleLetter(Point point) {
        String letter = unusedLetter();
        if (cursor().node().marks().stream().map(Mark::point).anyMatch(point::equals)) {
            mark(point, Optional.empty());
        } else if (letter.isEmpty()) {
            refuse(tr("All the letters are in use here."));
        } else {
            mark(point, Optional.of(Mark.label(point, letter)));
        }
    }

    /** The first capital letter that labels no point here. */
    public String unusedLetter() {
        List<String> used = transpositions().marks().stream().map(Mark::text).toList();
        return IntStream.rangeClosed('A', 'Z')
                .mapToObj(Character::toString)
                .filter(letter -> !used.contains(letter))
                .findFirst()
                .orElse("");
    }

    /** Puts a node that takes the same step, and has at least the same children, in place of the cursor's. */
    void replaceNode(Node node) {
        show(edited(cursor().with(node)));
    }

    /** Puts another tree in place of this one, and stays as near to the same position as that allows. */
    public void replaceTree(Node root) {
        Cursor near = stateAfter(game().toBuilder().root(root).build(), steps()).cursor();
        jumpTo(edited(near));
    }

    /** Puts another record in place of this one, and goes along those steps in it. */
    void replace(GameRecord record, List<Node> steps) {
        history.remember(state());
        // Only another root tells that there is something to save.
        Node root = record.root().withChildren(record.root().children());
        jumpTo(stateAfter(record.toBuilder().root(root).head(record.head()).build(), steps));
    }

    /** The nodes that lead to the cursor, the root apart. */
    List<Node> steps() {
        return cursor().path().stream().skip(1).map(Cursor::node).toList();
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        typedAt = null;
        history.undo(state()).ifPresent(this::jumpTo);
    }

    public void redo() {
        typedAt = null;
        history.redo(state()).ifPresent(this::jumpTo);
    }

    /** Books an edit. It makes a detour part of the tree. */
    private NotebookState edited(Cursor cursor) {
        history.remember(state());
        return new NotebookState(game(), cursor, Optional.empty());
    }
}
