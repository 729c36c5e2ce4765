package gomoku.api.record;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.clock.Clocks;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One step of a record and the lines that follow it, the main line first. Set-up stones come before the action, and
 * a node may have neither. Trees can be millions of nodes deep or wide, so nothing here recurses; that is also why
 * nodes are equal only to themselves. One node may stand in several places of a tree.
 */
public final class Node {
    /** A node with nothing in it: the root of a game that has not begun. */
    public static final Node EMPTY = new Node(new Content(null, null, Notes.NONE), null, List.of());

    /** What few nodes have. It is kept apart so that a bare move stays small. */
    private record Notes(
            @Nullable SetUp setUp,
            String comment,
            List<Mark> marks,
            @Nullable Duration spent,
            @Nullable Clocks clocks,
            Map<String, List<String>> properties) {
        static final Notes NONE = new Notes(null, "", List.of(), null, null, Map.of());
    }

    /** All but the children. The nodes that {@link #withChildren} makes of one node share it. */
    private record Content(
            @Nullable Action action, @Nullable Colour colour, Notes notes) {}

    // Three references fit in 24 bytes, and most nodes of a library have one child, which then needs no list.
    private final Content content;
    private final @Nullable Node onlyChild;
    private final List<Node> otherwiseChildren;

    private Node(Content content, @Nullable Node onlyChild, List<Node> otherwiseChildren) {
        this.content = content;
        this.onlyChild = onlyChild;
        this.otherwiseChildren = otherwiseChildren;
    }

    /** An action with no colour recorded: an opening decision, or a move of whichever colour is due. */
    public static Node of(Action action) {
        return new Node(new Content(action, null, Notes.NONE), null, List.of());
    }

    /** A stone or a pass of that colour. */
    public static Node of(Action action, Colour colour) {
        return new Node(new Content(action, colour, Notes.NONE), null, List.of());
    }

    /** Joins nodes into one line, each the only child of the one before, and returns the first. */
    public static Node chain(List<Node> line) {
        Node tail = line.get(line.size() - 1);
        for (int i = line.size() - 2; i >= 0; i--) {
            tail = line.get(i).withChildren(List.of(tail));
        }
        return tail;
    }

    /** What was done; empty for a root, or a node that only sets up or comments. */
    public Optional<Action> action() {
        return Optional.ofNullable(content.action);
    }

    /** The colour of the stone or the pass. */
    public Optional<Colour> colour() {
        return Optional.ofNullable(content.colour);
    }

    /** The lines that follow, the main line first. */
    public List<Node> children() {
        return onlyChild == null ? otherwiseChildren : List.of(onlyChild);
    }

    /** The stones that are put on or taken off before the action. */
    public Optional<SetUp> setUp() {
        return Optional.ofNullable(notes().setUp);
    }

    /** Plain text; empty text when there is none. */
    public String comment() {
        return notes().comment;
    }

    /** The signs shown with this node's position. */
    public List<Mark> marks() {
        return notes().marks;
    }

    /** How long the player took. */
    public Optional<Duration> spent() {
        return Optional.ofNullable(notes().spent);
    }

    /** The clocks just after the action. */
    public Optional<Clocks> clocks() {
        return Optional.ofNullable(notes().clocks);
    }

    /** SGF properties that have no field here, in the order they were read, so that they can be written back. */
    public Map<String, List<String>> properties() {
        return notes().properties;
    }

    /** Sets {@link #children()}. */
    public Node withChildren(List<Node> lines) {
        return lines.size() == 1
                ? new Node(content, Objects.requireNonNull(lines.get(0)), List.of())
                : new Node(content, null, List.copyOf(lines));
    }

    /** Sets {@link #setUp()}. */
    public Node withSetUp(SetUp setUp) {
        return with(
                new Notes(setUp, notes().comment, notes().marks, notes().spent, notes().clocks, notes().properties));
    }

    /** Sets {@link #comment()}. */
    public Node withComment(String comment) {
        return with(
                new Notes(notes().setUp, comment, notes().marks, notes().spent, notes().clocks, notes().properties));
    }

    /** Sets {@link #marks()}. */
    public Node withMarks(List<Mark> marks) {
        return with(new Notes(
                notes().setUp, notes().comment, List.copyOf(marks), notes().spent, notes().clocks, notes().properties));
    }

    /** Sets {@link #spent()}. */
    public Node withSpent(Duration spent) {
        return with(
                new Notes(notes().setUp, notes().comment, notes().marks, spent, notes().clocks, notes().properties));
    }

    /** Sets {@link #clocks()}. */
    public Node withClocks(Clocks clocks) {
        return with(
                new Notes(notes().setUp, notes().comment, notes().marks, notes().spent, clocks, notes().properties));
    }

    /** Sets {@link #properties()}. */
    public Node withProperties(Map<String, List<String>> properties) {
        Map<String, List<String>> copy = new LinkedHashMap<>();
        properties.forEach((name, values) -> copy.put(name, List.copyOf(values)));
        Map<String, List<String>> kept = copy.size() <= 1 ? Map.copyOf(copy) : Collections.unmodifiableMap(copy);
        return with(new Notes(notes().setUp, notes().comment, notes().marks, notes().spent, notes().clocks, kept));
    }

    private Notes notes() {
        return content.notes;
    }

    private Node with(Notes changed) {
        Notes kept = changed.equals(Notes.NONE) ? Notes.NONE : changed;
        return new Node(new Content(content.action, content.colour, kept), onlyChild, otherwiseChildren);
    }

    /** The state after this node's set-up stones and action. */
    public Ruling<GameState> applyTo(GameState state, Referee referee) {
        SetUp stones = notes().setUp;
        Ruling<GameState> ready = stones == null
                ? Ruling.accepted(state)
                : stones.applyTo(state.position())
                        .map(setUp -> state.withPosition(referee.start(setUp).position()));
        Action step = content.action;
        return step == null ? ready : ready.flatMap(before -> referee.follow(before, step, colour()));
    }

    /** This node and its first descendants. */
    public List<Node> mainLine() {
        List<Node> line = new ArrayList<>(List.of(this));
        for (Node at = this; !at.children().isEmpty(); at = at.children().get(0)) {
            line.add(at.children().get(0));
        }
        return Collections.unmodifiableList(line);
    }

    /** Visits this node and all below it, parents first and main lines first. */
    public void forEach(Consumer<Node> visitor) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            visitor.accept(node);
            List<Node> children = node.children();
            for (int i = children.size() - 1; i >= 0; i--) {
                waiting.push(children.get(i));
            }
        }
    }

    /** Whether both trees have the same shape and say the same at every node. */
    public boolean hasSameTreeAs(Node other) {
        Deque<Node> pairs = new ArrayDeque<>(List.of(this, other));
        while (!pairs.isEmpty()) {
            Node mine = pairs.pop();
            Node theirs = pairs.pop();
            if (mine.equals(theirs)) {
                continue;
            }
            List<Node> myChildren = mine.children();
            List<Node> theirChildren = theirs.children();
            if (!mine.content.equals(theirs.content) || myChildren.size() != theirChildren.size()) {
                return false;
            }
            for (int i = 0; i < myChildren.size(); i++) {
                pairs.push(theirChildren.get(i));
                pairs.push(myChildren.get(i));
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return content.action == null ? "(no action)" : content.action.toString();
    }
}
