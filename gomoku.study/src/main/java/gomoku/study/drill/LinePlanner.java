package gomoku.study.drill;

import gomoku.api.board.Position;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Chooses a drill's next line, and the other side's moves in it. */
final class LinePlanner {
    /** While there are positions to repeat, one line in so many is a new one. */
    private static final int LINES_FOR_A_NEW_ONE = 3;
    /** Beyond the map, a line that promised a question may turn out to end. */
    private static final int TRIES = 20;

    private final DrillScope scope;
    private final DrillMap map;
    private final DrillLog log;
    private final RandomGenerator chance;
    /** The keys of the positions on the way to the one that this line is for. */
    private Set<Long> route = Set.of();

    private int lines;

    LinePlanner(DrillScope scope, DrillMap map, DrillLog log, RandomGenerator chance) {
        this.scope = scope;
        this.map = map;
        this.log = log;
        this.chance = chance;
    }

    /**
     * Plans a line, and returns where the user takes it up. Given a choice of good moves, users may always avoid the
     * position that it is for. So the moves up to the last such choice are made for them, unless it is for a new
     * position and their own choices have just led to some.
     */
    Position begin(boolean lastLineTaught) {
        lines++;
        for (int tried = 0; tried < TRIES; tried++) {
            LongFunction<Set<Mastery>> outlook = map.outlook();
            Mastery aim = aim(outlook.apply(Repertoire.keyOf(scope.start())));
            Optional<Position> afterLastChoice = walkTo(aim, outlook);
            if (afterLastChoice.isPresent()) {
                return aim == Mastery.NEW && lastLineTaught ? scope.start() : afterLastChoice.get();
            }
        }
        route = Set.of();
        return scope.start();
    }

    /** The planned move, and off the plan one that leads to the most urgent question. */
    RepertoireMove reply(List<RepertoireMove> moves) {
        LongFunction<Set<Mastery>> outlook = map.outlook();
        return moves.stream()
                .filter(move -> route.contains(move.key()))
                .findFirst()
                .or(() -> Stream.of(Mastery.values())
                        .flatMap(aim -> towards(aim, moves, outlook).stream())
                        .findFirst())
                .orElseGet(() -> RepertoireMove.draw(moves, chance));
    }

    private Mastery aim(Set<Mastery> ahead) {
        boolean isTimeForAnother = lines % LINES_FOR_A_NEW_ONE == 0;
        if (isTimeForAnother && ahead.contains(Mastery.NEW)) {
            return Mastery.NEW;
        }
        Mastery urgent = ahead.stream().min(Comparator.naturalOrder()).orElse(Mastery.KNOWN);
        return urgent == Mastery.RELEARNT && lines % 2 == 0 && ahead.contains(Mastery.KNOWN) ? Mastery.KNOWN : urgent;
    }

    private Optional<Position> walkTo(Mastery aim, LongFunction<Set<Mastery>> outlook) {
        route = new HashSet<>();
        Position position = scope.start();
        Position afterLastChoice = position;
        while (true) {
            List<RepertoireMove> moves = map.movesAt(position);
            boolean isMine = scope.isMine(position) && !moves.isEmpty();
            if (isMine && log.mastery(Repertoire.keyOf(position)) == aim) {
                return Optional.of(afterLastChoice);
            }
            Optional<RepertoireMove> move = towards(aim, moves, outlook);
            if (move.isEmpty()) {
                return Optional.empty();
            }
            route.add(move.get().key());
            position = DrillScope.after(position, move.get());
            if (isMine && moves.size() > 1) {
                afterLastChoice = position;
            }
        }
    }

    private Optional<RepertoireMove> towards(
            Mastery aim, List<RepertoireMove> moves, LongFunction<Set<Mastery>> outlook) {
        return Optional.of(moves.stream()
                        .filter(move -> outlook.apply(move.key()).contains(aim))
                        .toList())
                .filter(leading -> !leading.isEmpty())
                .map(leading -> RepertoireMove.draw(leading, chance));
    }
}
