package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import gomoku.api.board.Point;
import gomoku.study.memory.Valuations;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** How analysed lines stand, in words. */
public final class Scores {
    private Scores() {}

    /** How a line stands, such as "62%" or "Wins in 4". An engine that gives no win rate is quoted by its score. */
    public static String verdict(Thought thought) {
        if (thought.winIn().isPresent() && !Valuations.hasLength(thought)) {
            return Valuations.isWin(thought) ? tr("Wins") : tr("Loses");
        }
        return words(thought, moves -> tr("Wins in {0}", moves), moves -> tr("Loses in {0}", moves));
    }

    /** The same in the few letters that fit on a point, such as "62%" or "W4". */
    public static String tag(Thought thought) {
        if (thought.winIn().isPresent() && !Valuations.hasLength(thought)) {
            return Valuations.isWin(thought) ? tr("W{0}", "") : tr("L{0}", "");
        }
        return words(thought, moves -> tr("W{0}", moves), moves -> tr("L{0}", moves));
    }

    /** Such as "h8 i9 j10". */
    public static String moves(List<Point> line) {
        return line.stream().map(Point::toString).collect(Collectors.joining(" "));
    }

    private static String words(Thought thought, IntFunction<String> wins, IntFunction<String> loses) {
        if (thought.winIn().isPresent()) {
            int plies = thought.winIn().getAsInt();
            return (plies > 0 ? wins : loses).apply((Math.abs(plies) + 1) / 2);
        }
        if (thought.winRate().isPresent()) {
            // Only a proof is certain.
            return Math.max(1, Math.min(99, Math.round(100 * thought.winRate().getAsDouble()))) + "%";
        }
        return thought.score().stream()
                .mapToObj(score -> (score > 0 ? "+" : "") + score)
                .findFirst()
                .orElse("");
    }
}
