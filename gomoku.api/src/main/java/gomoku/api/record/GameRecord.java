package gomoku.api.record;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.clock.Clocks;
import gomoku.api.clock.TimeControl;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game as it is stored: the conditions, the players, the tree and the result. It refers to plug-ins by id only. */
public final class GameRecord {
    private final int size;
    private final String ruleId;
    private final @Nullable String openingId;
    private final Map<Seat, String> names;
    private final TimeControl timeControl;
    private final @Nullable Outcome result;
    private final Node root;
    private final int head;

    private GameRecord(Builder from) {
        size = from.size;
        ruleId = from.ruleId;
        openingId = from.openingId;
        names = Map.copyOf(from.names);
        timeControl = from.timeControl;
        result = from.result;
        root = from.root;
        head = Math.min(from.head, root.mainLine().size() - 1);
    }

    /** Starts an untimed record with no moves. The size must be one that a {@link Board} can have. */
    public static Builder builder(int size, String ruleId) {
        return new Builder(size, ruleId);
    }

    /** Starts from this record. */
    public Builder toBuilder() {
        return new Builder(size, ruleId)
                .opening(openingId())
                .name(Seat.FIRST, name(Seat.FIRST))
                .name(Seat.SECOND, name(Seat.SECOND))
                .timeControl(timeControl)
                .result(result())
                .root(root)
                .head(head);
    }

    /** The number of lines each way. */
    public int size() {
        return size;
    }

    /** The rule set's id, whether or not it is installed. */
    public String ruleId() {
        return ruleId;
    }

    /** The opening protocol's id, if the game had one. */
    public Optional<String> openingId() {
        return Optional.ofNullable(openingId);
    }

    /** The player's name; empty text when it is not known. */
    public String name(Seat seat) {
        return names.getOrDefault(seat, "");
    }

    /** The seat that holds the colour at the head, after the swaps on the way there. */
    public Seat seatOf(Colour colour) {
        long swaps = line().stream()
                .filter(node -> node.action().equals(Optional.of(Action.SWAP)))
                .count();
        return (swaps % 2 == 0) == (colour == Colour.BLACK) ? Seat.FIRST : Seat.SECOND;
    }

    /** The clocks that the game was played with. */
    public TimeControl timeControl() {
        return timeControl;
    }

    /** How the game ended, on the board or off it. */
    public Optional<Outcome> result() {
        return Optional.ofNullable(result);
    }

    /** The tree. Its root has no action, but may have set-up stones and a comment. */
    public Node root() {
        return root;
    }

    /** How many nodes down the main line the game stands. What lies beyond was taken back. */
    public int head() {
        return head;
    }

    /** The game as played: the root, and the main line as far as the head. */
    public List<Node> line() {
        return root.mainLine().subList(0, head + 1);
    }

    /** This record with nothing in its tree but the game as played. */
    public GameRecord withoutVariations() {
        List<Node> bare =
                line().stream().map(node -> node.withChildren(List.of())).toList();
        return toBuilder().root(Node.chain(bare)).build();
    }

    /** The clocks at the head: the last that the line records, or else the full time. */
    public Clocks clocks() {
        Duration total = timeControl.total().orElse(Duration.ZERO);
        return line().stream()
                .flatMap(node -> node.clocks().stream())
                .reduce(new Clocks(total, total), (earlier, later) -> later);
    }

    /** The state at the head, or the first move that the referee refuses and why. */
    public Ruling<GameState> replay(Referee referee) {
        return ReplayedLine.ofNodes(referee.start(), line(), referee).end();
    }

    /** Collects the parts of a record. */
    public static final class Builder {
        private final int size;
        private String ruleId;
        private @Nullable String openingId;
        private final Map<Seat, String> names = new EnumMap<>(Seat.class);
        private TimeControl timeControl = TimeControl.UNTIMED;
        private @Nullable Outcome result;
        private Node root = Node.EMPTY;
        private int head = Integer.MAX_VALUE;

        private Builder(int size, String ruleId) {
            this.size = Board.empty(size).size();
            this.ruleId = ruleId;
        }

        /** Sets {@link GameRecord#ruleId()}. */
        public Builder rule(String id) {
            ruleId = id;
            return this;
        }

        /** Sets {@link GameRecord#openingId()}. */
        public Builder opening(Optional<String> id) {
            openingId = id.orElse(null);
            return this;
        }

        /** Sets {@link GameRecord#name}. */
        public Builder name(Seat seat, String name) {
            names.put(seat, name);
            return this;
        }

        /** Sets {@link GameRecord#timeControl()}. */
        public Builder timeControl(TimeControl control) {
            timeControl = control;
            return this;
        }

        /** Sets {@link GameRecord#result()}. */
        public Builder result(Optional<Outcome> outcome) {
            result = outcome.orElse(null);
            return this;
        }

        /** Sets the tree, and puts the head at the end of its main line. A root with an action gets a parent. */
        public Builder root(Node tree) {
            root = tree.action().isPresent() ? Node.EMPTY.withChildren(List.of(tree)) : tree;
            head = Integer.MAX_VALUE;
            return this;
        }

        /** Sets the tree to one line of actions from the empty board. */
        public Builder actions(List<Action> actions) {
            return root(Node.chain(
                    Stream.concat(Stream.of(Node.EMPTY), actions.stream().map(Node::of))
                            .toList()));
        }

        /** Sets {@link GameRecord#head()}, at most to the end of the main line. Set the tree first. */
        public Builder head(int depth) {
            head = Math.max(0, depth);
            return this;
        }

        /** The record as collected so far. No rule is checked. */
        public GameRecord build() {
            return new GameRecord(this);
        }
    }
}
