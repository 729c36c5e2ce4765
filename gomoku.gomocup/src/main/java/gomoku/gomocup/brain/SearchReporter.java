package gomoku.gomocup.brain;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.gomocup.protocol.Coordinates;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Passes the AI's thoughts about one question on to the manager, in the forms that it has asked for and not too often. */
final class SearchReporter {
    private static final Duration INTERVAL = Duration.ofMillis(500);

    /** Many lines are reported more rarely, so that they do not swamp a manager's log. */
    private static final Duration INTERVAL_PER_LINE = Duration.ofMillis(25);

    private final Map<Integer, Thought> latestByRank = new TreeMap<>();
    private final Set<Point> reportedLost = new HashSet<>();
    private final Manager manager;
    private final InfoSettings info;
    private final Coordinates coordinates;
    private final int lines;
    private Duration due = INTERVAL;
    private List<Thought> reported = List.of();

    SearchReporter(Manager manager, InfoSettings info, Coordinates coordinates, int lines) {
        this.manager = manager;
        this.info = info;
        this.coordinates = coordinates;
        this.lines = lines;
    }

    /** Called on the AI's thread. */
    synchronized void accept(Thought thought) {
        if (thought.rank() >= 1 && thought.rank() <= lines && !thought.line().isEmpty()) {
            latestByRank.put(thought.rank(), thought);
        }
    }

    synchronized Optional<Thought> best() {
        return Optional.ofNullable(latestByRank.get(1));
    }

    void reportIfDue(Duration elapsed) {
        if (elapsed.compareTo(due) >= 0) {
            report();
            due = elapsed.plus(INTERVAL).plus(INTERVAL_PER_LINE.multipliedBy(Math.max(0, reported.size() - 1)));
        }
    }

    void report() {
        List<Thought> thoughts = latest();
        if (!thoughts.equals(reported)) {
            reported = thoughts;
            for (Thought thought : thoughts) {
                manager.say(message(thought));
                if (info.wantsMarks()) {
                    marks(thought).forEach(mark -> manager.say("MESSAGE REALTIME " + mark));
                }
                if (info.wantsWinRates()) {
                    block(thought, thoughts.size()).forEach(line -> manager.say("INFO " + line));
                }
            }
        }
    }

    /** Leaves out the lines that a search has not reached yet, whose scores mean nothing. */
    private synchronized List<Thought> latest() {
        boolean countsDepth = best().filter(best -> best.depth() > 0).isPresent();
        return latestByRank.values().stream()
                .filter(thought -> thought.rank() == 1 || thought.depth() > 0 || !countsDepth)
                .toList();
    }

    private String message(Thought thought) {
        return "MESSAGE depth " + thought.depth()
                + (lines > 1 ? " multipv " + thought.rank() : "")
                + evaluation(thought).map(value -> " ev " + value).orElse("")
                + " n " + thought.nodes()
                + " pv " + info.describe(thought.line(), coordinates);
    }

    /** What Yixin-Board draws on its board, and prints for its command "bestline". */
    private List<String> marks(Thought thought) {
        List<String> marks = new ArrayList<>();
        Point move = thought.line().get(0);
        if (thought.winIn().orElse(0) < 0 && reportedLost.add(move)) {
            marks.add("LOSE " + coordinates.format(move));
        }
        if (thought.rank() == 1) {
            marks.add("BEST " + coordinates.format(move));
            marks.add("PV " + info.describe(thought.line(), coordinates));
            thought.score().ifPresent(score -> marks.add("VAL " + score));
        }
        return marks;
    }

    /** The lines in which Rapfi reports, and from which its Yixin-Board labels a move with its win rate. */
    private List<String> block(Thought thought, int count) {
        if (thought.winRate().isEmpty()) {
            return List.of();
        }
        return List.of(
                "PV " + (thought.rank() - 1),
                "NUMPV " + count,
                "DEPTH " + thought.depth(),
                "TOTALNODES " + thought.nodes(),
                "EVAL " + evaluation(thought).orElse("0"),
                String.format(Locale.ROOT, "WINRATE %.4f", thought.winRate().getAsDouble()),
                "BESTLINE " + coordinates.format(thought.line()),
                "PV DONE");
    }

    private static Optional<String> evaluation(Thought thought) {
        if (thought.winIn().isPresent()) {
            int plies = thought.winIn().getAsInt();
            return Optional.of((plies < 0 ? "-M" : "+M") + Math.abs(plies));
        }
        return thought.score().stream().mapToObj(Integer::toString).findAny();
    }
}
