package gomoku.study.book;

import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.PositionHasher;
import gomoku.api.board.PositionKey;
import gomoku.api.board.Symmetry;
import gomoku.api.format.LoadedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import gomoku.study.trees.Nodes;
import gomoku.study.trees.Occurrence;
import gomoku.study.trees.PositionFinder;
import gomoku.study.trees.RecordMerge;
import gomoku.study.trees.TreeWalk;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A library seen by position: what it has there by any order of moves, and however the board is turned. */
public record Repertoire(GameRecord record) {
    /** Few libraries store their rule, so a position keeps its key whichever is assumed. */
    private static final String ANY_RULE = "";

    /** Merges a file's games. {@code warnings} hears what was assumed of the first, and which others were left out. */
    public static Ruling<Repertoire> of(
            List<LoadedGame> games, BoardService boards, BooleanSupplier cancelled, Consumer<String> warnings) {
        GameRecord first = games.get(0).record();
        games.get(0).warnings().forEach(warnings);
        if (games.size() == 1) {
            return unlessEmpty(first);
        }
        RecordMerge merge = new RecordMerge(first, boards);
        int leftOut = 0;
        for (int i = 1; i < games.size() && !cancelled.getAsBoolean(); i++) {
            GameRecord game = games.get(i).record();
            leftOut += game.root().children().isEmpty() || merge.add(game).isPresent() ? 1 : 0;
        }
        if (leftOut > 0) {
            warnings.accept(trn(
                    leftOut,
                    "One game is left out, since it has no moves or another board.",
                    "{0} games are left out, since they have no moves or another board."));
        }
        return unlessEmpty(merge.result());
    }

    public static Ruling<Repertoire> unlessEmpty(GameRecord record) {
        return record.root().children().isEmpty()
                ? Ruling.refused(Text.of("The library holds no moves."))
                : Ruling.accepted(new Repertoire(record));
    }

    /** The moves of the side to move, one for each position that they lead to. No rule is checked. */
    public List<RepertoireMove> movesAt(Position position) {
        PositionHasher stones = new PositionHasher(ANY_RULE, position.board());
        Colour mover = position.toMove();
        Map<Long, RepertoireMove> moves = new LinkedHashMap<>();
        for (Occurrence place : placesOf(position)) {
            Map<Point, String> labels = labels(place);
            boolean areNames = MoveVerdict.areNames(labels.values());
            for (Node child : stepsAt(place, mover)) {
                Point point = pointOf(child, place);
                if (position.board().isVacant(point)) {
                    stones.toggle(point, mover);
                    long key = stones.hash(mover.other());
                    stones.toggle(point, mover);
                    String label = labels.getOrDefault(point, "");
                    MoveVerdict verdict = MoveVerdict.of(child, areNames ? "" : label);
                    moves.merge(key, new RepertoireMove(point, label, verdict, child, key), Repertoire::join);
                }
            }
        }
        return List.copyOf(moves.values());
    }

    /**
     * The library's move that leads to this position, from whichever position before it. So a move that transposes into
     * the library is known, with what the author says of arriving there.
     */
    public Optional<RepertoireMove> moveInto(Position position) {
        long key = keyOf(position);
        return placesOf(position).stream()
                .flatMap(place -> after(place.route()).previous().stream())
                .flatMap(before -> movesAt(before).stream())
                .filter(move -> move.key() == key)
                .findFirst();
    }

    /** What the library says in this position, each text once. */
    public String commentAt(Position position) {
        return placesOf(position).stream()
                .flatMap(place -> place.nodes().stream().map(node -> Nodes.comment(node, place.symmetry())))
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n\n"));
    }

    /** Where the tree has the position, with those places first that need no turning. */
    public List<Occurrence> placesOf(Position position) {
        return PositionFinder.find(record.root(), position).occurrences().stream()
                .sorted(Comparator.comparing(place -> place.symmetry() != Symmetry.IDENTITY))
                .toList();
    }

    /** The position at the end of a route through the tree, as the tree has it. */
    public Position after(List<Integer> route) {
        return Nodes.after(Position.empty(record.size()), new TreeWalk(record.root(), route).path());
    }

    public static long keyOf(Position position) {
        return PositionKey.of(ANY_RULE, position).hash();
    }

    /** A fifth move that was offered and not picked is one of the library's moves too. */
    private static List<Node> stepsAt(Occurrence place, Colour mover) {
        return place.nodes().stream()
                .flatMap(node -> node.children().stream())
                .filter(child -> child.setUp().isEmpty() && child.colour().orElse(mover) == mover)
                .filter(child -> child.action().flatMap(Action::point).isPresent())
                .sorted(Comparator.comparing(child -> !Nodes.isMove(child)))
                .toList();
    }

    private Point pointOf(Node step, Occurrence place) {
        return place.symmetry().apply(step.action().flatMap(Action::point).orElseThrow(), record.size());
    }

    private Map<Point, String> labels(Occurrence place) {
        return place.marks(record.size()).stream()
                .filter(mark -> mark.shape() == Mark.Shape.LABEL)
                .collect(Collectors.toMap(Mark::point, mark -> mark.text().strip(), (first, second) -> first));
    }

    /** A library often has a bare move in one place, and its verdict or its analysis in another. */
    private static RepertoireMove join(RepertoireMove first, RepertoireMove second) {
        RepertoireMove judged =
                first.verdict() == MoveVerdict.PLAIN && second.verdict() != MoveVerdict.PLAIN ? second : first;
        Node analysed = first.node().children().isEmpty() && Nodes.isMove(second.node()) ? second.node() : first.node();
        String label = judged.label().isEmpty() ? second.label() : judged.label();
        return new RepertoireMove(first.point(), label, judged.verdict(), analysed, first.key());
    }
}
