package gomoku.study.review;

import gomoku.api.board.Colour;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.study.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A line of nodes, with an assessment of the position after each. */
record GameReview(List<Node> line, List<Assessment> assessments) implements Review {
    GameReview {
        line = line.stream().map(node -> node.withChildren(List.of())).toList();
        assessments = List.copyOf(assessments);
    }

    /** Follows the nodes that carry an assessment, which need no longer be the main line. */
    static Optional<Review> storedIn(GameRecord record) {
        List<Node> line = new ArrayList<>();
        List<Assessment> assessments = new ArrayList<>();
        for (List<Node> choices = List.of(record.root()); ; ) {
            Optional<Node> next = choices.stream()
                    .filter(node -> Annotations.assessmentOn(node).isPresent())
                    .findFirst();
            if (next.isEmpty()) {
                return line.size() < 2 ? Optional.empty() : Optional.of(new GameReview(line, assessments));
            }
            line.add(next.get());
            assessments.add(Annotations.assessmentOn(next.get()).orElseThrow());
            choices = next.get().children();
        }
    }

    @Override
    public List<Double> winRates() {
        return assessments.stream().map(at -> at.winRateOf(Colour.BLACK)).toList();
    }

    @Override
    public List<Remark> remarks(int threshold) {
        return new MoveClassifier(line, assessments).remarks(threshold);
    }

    @Override
    public GameRecord writeInto(GameRecord record, int threshold) {
        Map<Integer, List<Remark>> remarks = remarks(threshold).stream().collect(Collectors.groupingBy(Remark::step));
        List<Node> path = pathIn(Annotations.withoutReview(record.root()));
        Node below = path.get(path.size() - 1);
        for (int step = path.size() - 1; step >= 0; step--) {
            List<Remark> onThis = remarks.getOrDefault(step, List.of());
            below = Annotations.annotated(below, assessments.get(step), onThis);
            if (step > 0) {
                below = Annotations.replaceChild(path.get(step - 1), path.get(step), below);
                below = onThis.isEmpty() ? below : Annotations.withBetterLine(below, onThis.get(0));
            }
        }
        return record.toBuilder().root(below).head(record.head()).build();
    }

    /** The tree's nodes for as many of the reviewed steps as it still has. */
    private List<Node> pathIn(Node root) {
        List<Node> path = new ArrayList<>(List.of(root));
        for (Node reviewed : line.subList(1, line.size())) {
            Optional<Node> next = path.get(path.size() - 1).children().stream()
                    .filter(child -> child.action().equals(reviewed.action())
                            && child.colour().equals(reviewed.colour())
                            && child.setUp().equals(reviewed.setUp()))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            path.add(next.get());
        }
        return path;
    }
}
