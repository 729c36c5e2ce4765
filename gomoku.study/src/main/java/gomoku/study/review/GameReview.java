package gomoku.study.review;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.study.Review;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line of nodes, and how the position after each stands.
 *
 * @param assessments those of the line's last steps, and of all once the review is finished
 * @param time what a move was given; zero where that is not known
 */
record GameReview(List<Node> line, List<Assessment> assessments, Optional<Outcome> result, Duration time)
        implements Review {
    GameReview {
        line = line.stream().map(node -> node.withChildren(List.of())).toList();
        assessments = List.copyOf(assessments);
    }

    /** Follows the nodes that a review has marked, which need no longer be the main line. */
    static Optional<GameReview> storedIn(GameRecord record) {
        List<Node> line = new ArrayList<>();
        List<Assessment> assessments = new ArrayList<>();
        for (List<Node> choices = List.of(record.root()); ; ) {
            Optional<Node> next = choices.stream()
                    .filter(node -> Annotations.assessmentOn(node).isPresent()
                            || (assessments.isEmpty()
                                    && Annotations.pendingOn(node).isPresent()))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            line.add(next.get());
            Annotations.assessmentOn(next.get()).ifPresent(assessments::add);
            choices = next.get().children();
        }
        Optional<Outcome> result = record.result().filter(ending -> isSame(line, record.line()));
        Duration time = Annotations.pendingOn(record.root()).orElse(Duration.ZERO);
        return assessments.size() < 2 ? Optional.empty() : Optional.of(new GameReview(line, assessments, result, time));
    }

    /** Whether this is an unfinished review of that game, and was at least as thorough. */
    boolean canGoOn(GameRecord game, Duration wanted) {
        return firstStep() > 0 && time.compareTo(wanted) >= 0 && isSame(line, game.line());
    }

    @Override
    public int firstStep() {
        return line.size() - assessments.size();
    }

    /** The steps that were not reviewed stand as the first that was. */
    Assessment after(int step) {
        return assessments.get(Math.max(0, step - firstStep()));
    }

    /** How many stones and passes there are up to that step. */
    int moveNumber(int step) {
        return (int) line.subList(0, step + 1).stream()
                .filter(node -> node.action().filter(Action::isMove).isPresent())
                .count();
    }

    /** Whether another move is advised in place of the one at that step. */
    boolean hasAlternative(int step) {
        return step > firstStep()
                && after(step - 1).move().isPresent()
                && line.get(step)
                        .action()
                        .filter(Action::isMove)
                        .filter(move -> !after(step - 1).recommends(move.point()))
                        .isPresent();
    }

    @Override
    public List<Double> winRates() {
        return IntStream.range(0, line.size())
                .mapToObj(step -> after(step).winRateOf(Colour.BLACK))
                .toList();
    }

    @Override
    public List<Remark> remarks(int threshold) {
        return MoveClassifier.remarks(this, threshold);
    }

    @Override
    public String verdict() {
        return new LosingMove(this).sentence();
    }

    @Override
    public GameRecord writeInto(GameRecord record, int threshold) {
        Map<Integer, List<Remark>> remarks = remarks(threshold).stream().collect(Collectors.groupingBy(Remark::step));
        List<Node> path = pathIn(Annotations.withoutReview(record.root()));
        Node below = path.get(path.size() - 1);
        for (int step = path.size() - 1; step >= 0; step--) {
            List<Remark> onThis = remarks.getOrDefault(step, List.of());
            below = step < firstStep()
                    ? Annotations.pending(below, time)
                    : Annotations.annotated(below, after(step), onThis);
            if (step > 0) {
                below = Annotations.replaceChild(path.get(step - 1), path.get(step), below);
                below = onThis.isEmpty() ? below : Annotations.withBetterLine(below, onThis.get(0));
            }
        }
        return record.toBuilder()
                .root(Annotations.commented(below, verdict(), false))
                .head(record.head())
                .build();
    }

    private static boolean isSame(List<Node> one, List<Node> other) {
        return one.size() == other.size()
                && IntStream.range(0, one.size()).allMatch(step -> isSame(one.get(step), other.get(step)));
    }

    private static boolean isSame(Node one, Node other) {
        return one.action().equals(other.action())
                && one.colour().equals(other.colour())
                && one.setUp().equals(other.setUp());
    }

    /** The tree's nodes for as many of the reviewed steps as it still has. */
    private List<Node> pathIn(Node root) {
        List<Node> path = new ArrayList<>(List.of(root));
        for (Node reviewed : line.subList(1, line.size())) {
            Optional<Node> next = path.get(path.size() - 1).children().stream()
                    .filter(child -> isSame(child, reviewed))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            path.add(next.get());
        }
        return path;
    }
}
