package gomoku.study.drill;

import gomoku.api.board.Position;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;

/**
 * Which of a drill's positions leads to which, so that a line can be steered to those that need practice. Of a large
 * library it holds the first moves and every line that the user has played, and it grows as more are.
 */
final class DrillMap {
    private static final int FIRST_POSITIONS = 4000;

    /** A question is a position in which the library has a move for the user. */
    private record Entry(boolean isQuestion, List<Long> next) {}

    private record Visit(Position position, boolean followsAnswer) {}

    private final DrillScope scope;
    private final DrillLog log;
    private final Map<Long, Entry> entries = new HashMap<>();

    /** Can take seconds. */
    DrillMap(DrillScope scope, DrillLog log, BooleanSupplier cancelled) {
        this.scope = scope;
        this.log = log;
        Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(scope.start(), true)));
        while (!waiting.isEmpty() && !cancelled.getAsBoolean()) {
            Visit visit = waiting.remove();
            long key = Repertoire.keyOf(visit.position);
            boolean isAnswered = isAnswered(key);
            if (!entries.containsKey(key) && (entries.size() < FIRST_POSITIONS || isAnswered || visit.followsAnswer)) {
                for (RepertoireMove move : movesAt(visit.position)) {
                    if (entries.size() < FIRST_POSITIONS || isAnswered || isAnswered(move.key())) {
                        waiting.add(new Visit(DrillScope.after(visit.position, move), isAnswered));
                    }
                }
            }
        }
    }

    /** The scope's moves there, which are on the map from now on. */
    List<RepertoireMove> movesAt(Position position) {
        List<RepertoireMove> moves = scope.movesAt(position);
        entries.put(
                Repertoire.keyOf(position),
                new Entry(
                        scope.isMine(position) && !moves.isEmpty(),
                        moves.stream().map(RepertoireMove::key).toList()));
        return moves;
    }

    /** For each position, the masteries of the questions that lie there or further on, as they are now. */
    LongFunction<Set<Mastery>> outlook() {
        Map<Long, Set<Mastery>> found = new HashMap<>();
        return key -> ahead(key, found);
    }

    private Set<Mastery> ahead(long key, Map<Long, Set<Mastery>> found) {
        Entry entry = entries.get(key);
        if (entry == null) {
            return Set.of(Mastery.NEW);
        }
        Set<Mastery> ahead = found.get(key);
        if (ahead == null) {
            ahead = entry.isQuestion ? EnumSet.of(log.mastery(key)) : EnumSet.noneOf(Mastery.class);
            for (long next : entry.next) {
                ahead.addAll(ahead(next, found));
            }
            found.put(key, ahead);
        }
        return ahead;
    }

    DrillTally tally() {
        Map<Mastery, Integer> counts = new EnumMap<>(Mastery.class);
        entries.forEach((key, entry) -> {
            if (entry.isQuestion) {
                counts.merge(log.mastery(key), 1, Integer::sum);
            }
        });
        return new DrillTally(
                counts,
                entries.values().stream().allMatch(entry -> entries.keySet().containsAll(entry.next)));
    }

    private boolean isAnswered(long key) {
        return log.mastery(key) != Mastery.NEW;
    }
}
