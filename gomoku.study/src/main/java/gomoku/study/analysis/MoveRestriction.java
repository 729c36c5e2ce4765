package gomoku.study.analysis;

import gomoku.api.board.Point;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The points that the user has chosen for the analysis of one position, or ruled out, and what a click does now. */
public final class MoveRestriction {
    /** What a chosen point means. */
    public enum Choice {
        ONLY,
        EXCLUDE
    }

    private final Map<Point, Choice> points = new TreeMap<>();
    private final Runnable onChange;
    private Optional<Choice> picking = Optional.empty();

    MoveRestriction(Runnable onChange) {
        this.onChange = onChange;
    }

    public Map<Point, Choice> points() {
        return Collections.unmodifiableMap(points);
    }

    /** What a click on the board chooses; empty while it plays as usual. */
    public Optional<Choice> picking() {
        return picking;
    }

    public void togglePicking(Choice choice) {
        picking = picking.equals(Optional.of(choice)) ? Optional.empty() : Optional.of(choice);
        onChange.run();
    }

    public void toggle(Point point, Choice choice) {
        if (!points.remove(point, choice)) {
            points.put(point, choice);
        }
        onChange.run();
    }

    public boolean isInUse() {
        return picking.isPresent() || !points.isEmpty();
    }

    public void lift() {
        forget();
        onChange.run();
    }

    void forget() {
        points.clear();
        picking = Optional.empty();
    }

    Set<Point> chosen(Choice choice) {
        return points.keySet().stream()
                .filter(point -> points.get(point) == choice)
                .collect(Collectors.toSet());
    }
}
