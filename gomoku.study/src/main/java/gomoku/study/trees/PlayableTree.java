package gomoku.study.trees;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.record.Node;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A tree without the lines that a referee refuses.
 *
 * @param firstRefusal names the first such line, and the cause
 */
public record PlayableTree(Node root, int refusedLines, Optional<String> firstRefusal) {
    private static final class Open {
        final Node node;
        final GameState state;
        final List<Node> kept = new ArrayList<>();
        int tried;

        Open(Node node, GameState state) {
            this.node = node;
            this.state = state;
        }
    }

    /** {@code state} is the one after the root. */
    public static PlayableTree of(Node root, GameState state, Referee referee) {
        int refused = 0;
        Optional<String> first = Optional.empty();
        Deque<Open> path = new ArrayDeque<>(List.of(new Open(root, state)));
        while (true) {
            Open at = path.element();
            if (at.tried < at.node.children().size()) {
                Node child = at.node.children().get(at.tried++);
                Ruling<GameState> next = child.applyTo(at.state, referee);
                if (next.isAccepted()) {
                    path.push(new Open(child, next.value()));
                } else if (refused++ == 0) {
                    String line =
                            at.state.actions().stream().map(step -> step + " ").collect(Collectors.joining());
                    first = Optional.of(tr("{0}: {1}", line + child, next.refusal()));
                }
                continue;
            }
            path.pop();
            Node node = at.kept.equals(at.node.children()) ? at.node : at.node.withChildren(at.kept);
            if (path.isEmpty()) {
                return new PlayableTree(node, refused, first);
            }
            path.element().kept.add(node);
        }
    }
}
