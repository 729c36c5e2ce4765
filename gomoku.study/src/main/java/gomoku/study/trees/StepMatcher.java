package gomoku.study.trees;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares the nodes of a tree with those of another that is turned in one way. */
record StepMatcher(Symmetry turn, int size) {
    private record Pair(Node base, Node other, Colour toMove) {}

    /** The place of the node that takes the turned step, or -1. Equal trees have it at the likely place. */
    int indexIn(List<Node> bases, Node other, Colour due, int likely) {
        Optional<Action> action = other.action()
                .map(step -> step.point()
                        .map(point -> Action.at(step.kind(), turn.apply(point, size)))
                        .orElse(step));
        for (int tried = 0; tried < bases.size(); tried++) {
            int index = (likely + tried) % bases.size();
            Node base = bases.get(index);
            if (base.action().equals(action)
                    && base.colour().orElse(due) == other.colour().orElse(due)
                    && isSame(base.setUp(), other.setUp())) {
                return index;
            }
        }
        return -1;
    }

    /** How many nodes, comments and marks two trees have in common, from two nodes of the same position down. */
    long overlap(Node base, Node other, Colour toMove) {
        long common = 0;
        Deque<Pair> waiting = new ArrayDeque<>(List.of(new Pair(base, other, toMove)));
        while (!waiting.isEmpty()) {
            Pair at = waiting.pop();
            common += 1 + commonNotes(at.base(), at.other());
            List<Node> bases = at.base().children();
            List<Node> others = at.other().children();
            for (int i = 0; i < others.size(); i++) {
                Node child = others.get(i);
                int index = indexIn(bases, child, at.toMove(), i);
                if (index >= 0) {
                    waiting.push(new Pair(bases.get(index), child, Nodes.toMoveAfter(child, at.toMove())));
                }
            }
        }
        return common;
    }

    private int commonNotes(Node base, Node other) {
        int common = !other.comment().isEmpty() && base.comment().contains(other.comment()) ? 1 : 0;
        for (Mark mark : other.marks()) {
            common += base.marks().contains(Nodes.turned(mark, turn, size)) ? 1 : 0;
        }
        return common;
    }

    private boolean isSame(Optional<SetUp> base, Optional<SetUp> other) {
        if (base.isEmpty() || other.isEmpty()) {
            return base.equals(other);
        }
        return base.get().toMove().equals(other.get().toMove())
                && isSame(base.get().black(), other.get().black())
                && isSame(base.get().white(), other.get().white())
                && isSame(base.get().cleared(), other.get().cleared());
    }

    private boolean isSame(List<Point> base, List<Point> other) {
        return Set.copyOf(base)
                .equals(other.stream().map(point -> turn.apply(point, size)).collect(Collectors.toSet()));
    }
}
