package gomoku.gomocup.brain;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.gomocup.protocol.Coordinates;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Passes the AI's thoughts about one question on to the manager, as MESSAGE lines and not too often. */
final class SearchReporter {
    private static final Duration INTERVAL = Duration.ofMillis(500);

    private final Map<Integer, Thought> latestByRank = new TreeMap<>();
    private final Manager manager;
    private final Coordinates coordinates;
    private final int lines;
    private Duration due = INTERVAL;
    private List<Thought> told = List.of();

    SearchReporter(Manager manager, Coordinates coordinates, int lines) {
        this.manager = manager;
        this.coordinates = coordinates;
        this.lines = lines;
    }

    /** Called on the AI's thread. */
    synchronized void accept(Thought thought) {
        if (thought.rank() >= 1 && thought.rank() <= lines && !thought.line().isEmpty()) {
            latestByRank.put(thought.rank(), thought);
        }
    }

    Optional<Point> bestSoFar() {
        return latest().stream()
                .filter(thought -> thought.rank() == 1)
                .map(thought -> thought.line().get(0))
                .findAny();
    }

    void reportIfDue(Duration elapsed) {
        if (elapsed.compareTo(due) >= 0) {
            due = elapsed.plus(INTERVAL);
            tell();
        }
    }

    void tell() {
        List<Thought> thoughts = latest();
        if (!thoughts.equals(told)) {
            told = thoughts;
            thoughts.forEach(thought -> manager.say(describe(thought)));
        }
    }

    private synchronized List<Thought> latest() {
        return List.copyOf(latestByRank.values());
    }

    private String describe(Thought thought) {
        StringBuilder text = new StringBuilder("MESSAGE depth ").append(thought.depth());
        if (lines > 1) {
            text.append(" multipv ").append(thought.rank());
        }
        if (thought.winIn().isPresent()) {
            int plies = thought.winIn().getAsInt();
            text.append(plies < 0 ? " ev -M" : " ev +M").append(Math.abs(plies));
        } else {
            thought.score().ifPresent(score -> text.append(" ev ").append(score));
        }
        return text.append(" n ")
                .append(thought.nodes())
                .append(" pv ")
                .append(coordinates.format(thought.line()))
                .toString();
    }
}
