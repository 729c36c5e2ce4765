package gomoku.study.memory;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.board.Symmetry;
import gomoku.api.rules.RuleSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Compares thoughts, and turns one about a position into one about its neighbour. */
public final class Valuations {
    /** Of proved lines, a quicker win and a slower loss are better. */
    public static final Comparator<Thought> BEST_FIRST =
            Comparator.comparingDouble(Valuations::worth).reversed();

    private static final double PROVED = 1e12;

    private Valuations() {}

    public static boolean isWin(Thought thought) {
        return thought.winIn().orElse(0) > 0;
    }

    public static boolean isLoss(Thought thought) {
        return thought.winIn().orElse(0) < 0;
    }

    /** A proof's plies, whoever wins; 0 for an estimate. */
    public static int plies(Thought thought) {
        return Math.abs(thought.winIn().orElse(0));
    }

    /** Whether it is a proof whose length is known. */
    public static boolean hasLength(Thought thought) {
        return thought.winIn().isPresent() && plies(thought) < StoredResult.UNKNOWN_LENGTH;
    }

    /** Of lines in order of merit whose first moves are symmetrical, the first. */
    public static List<Thought> distinct(RuleSet rules, Position position, List<Thought> lines) {
        List<Point> moves = DistinctMoves.ranked(
                rules, position, lines.stream().map(Valuations::move).toList());
        return lines.stream().filter(line -> moves.contains(move(line))).toList();
    }

    public static Point move(Thought thought) {
        return thought.line().get(0);
    }

    public static OptionalDouble winRate(Thought thought) {
        return thought.winIn().isPresent() ? OptionalDouble.of(isWin(thought) ? 1 : 0) : thought.winRate();
    }

    /** A proved line, with a negative length for a loss. */
    public static Thought proof(List<Point> line, int winIn) {
        return Thought.about(line).winIn(winIn).winRate(winIn > 0 ? 1 : 0).build();
    }

    /** A copy to be changed, about another line. */
    public static Thought.Builder copy(Thought thought, List<Point> line) {
        Thought.Builder copy =
                Thought.about(line).rank(thought.rank()).depth(thought.depth()).nodes(thought.nodes());
        thought.score().ifPresent(copy::score);
        thought.winRate().ifPresent(copy::winRate);
        thought.winIn().ifPresent(copy::winIn);
        thought.caveat().ifPresent(copy::caveat);
        return copy;
    }

    /** The thought as the side that played that move to get here sees it. */
    static Thought before(Point move, Thought thought) {
        return shifted(
                thought, Stream.concat(Stream.of(move), thought.line().stream()).toList(), 1);
    }

    /** The thought as the other side sees it once the line's first move is played. */
    static Thought after(Thought thought) {
        return shifted(thought, thought.line().subList(1, thought.line().size()), -1);
    }

    static Thought turned(Thought thought, Symmetry symmetry, int size) {
        return copy(
                        thought,
                        thought.line().stream()
                                .map(point -> symmetry.apply(point, size))
                                .toList())
                .build();
    }

    private static Thought shifted(Thought thought, List<Point> line, int plies) {
        Thought.Builder other = copy(thought, line).depth(Math.max(0, thought.depth() + plies));
        thought.score().ifPresent(score -> other.score(-score));
        thought.winRate().ifPresent(rate -> other.winRate(1 - rate));
        thought.winIn().ifPresent(winIn -> other.winIn(-Integer.signum(winIn) * (Math.abs(winIn) + plies)));
        return other.build();
    }

    private static double worth(Thought thought) {
        if (thought.winIn().isPresent()) {
            return Integer.signum(thought.winIn().getAsInt()) * PROVED
                    - thought.winIn().getAsInt();
        }
        return thought.winRate().orElse(thought.score().orElse(0));
    }
}
