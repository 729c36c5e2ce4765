package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.support.play.OfferOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The game after one action, or at its start, with what the record says about that moment. */
public record GameStep(GameState state, String comment, List<Mark> marks) {
    /** The start of the game and each action since. A node that only comments joins the step before it. */
    public static List<GameStep> allOf(Snapshot game) {
        Deque<GameState> states = new ArrayDeque<>();
        for (Optional<GameState> at = Optional.of(OfferOrder.concealed(game));
                at.isPresent();
                at = at.get().previous()) {
            states.push(at.get());
        }
        List<List<Node>> nodes = new ArrayList<>();
        for (Node node : game.record().line()) {
            if (nodes.isEmpty() || node.action().isPresent()) {
                nodes.add(new ArrayList<>());
            }
            nodes.get(nodes.size() - 1).add(node);
        }
        List<GameStep> steps = new ArrayList<>();
        for (GameState state : states) {
            steps.add(of(state, steps.size() < nodes.size() ? nodes.get(steps.size()) : List.of()));
        }
        return List.copyOf(steps);
    }

    /** The record with its head at the step of that index. */
    public static GameRecord cut(GameRecord record, int index) {
        List<Node> line = record.line();
        int head = IntStream.range(1, line.size())
                .filter(depth -> line.get(depth).action().isPresent())
                .skip(index)
                .findFirst()
                .orElse(line.size());
        return record.toBuilder().head(head - 1).result(Optional.empty()).build();
    }

    private static GameStep of(GameState state, List<Node> nodes) {
        return new GameStep(
                state,
                nodes.stream()
                        .map(Node::comment)
                        .filter(comment -> !comment.isBlank())
                        .collect(Collectors.joining("\n\n")),
                nodes.stream().flatMap(node -> node.marks().stream()).toList());
    }

    /** The move that led here; empty at the start and after a decision of the opening. */
    public Optional<Move> move() {
        return state.lastAction()
                .filter(Action::isMove)
                .flatMap(action -> state.position().lastMove());
    }

    /** What happened, in a word or a few. */
    public String caption() {
        return state.lastAction().map(GameStep::caption).orElse(trc("of a game", "Start"));
    }

    private static String caption(Action action) {
        String point = action.point().map(Point::toString).orElse("");
        return switch (action.kind()) {
            case PLACE, PICK -> point;
            case SWAP -> tr("Colours swapped");
            case STAY -> tr("Colours kept");
            case EXTEND -> tr("Longer opening chosen");
            case COUNT -> tr("Number of offers: {0}", action.count());
            case OFFER -> tr("Offered {0}", point);
            case PASS -> trc("a move in a list", "pass");
            default -> action.toString();
        };
    }
}
