package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.ai.Thought;
import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** How analysed lines stand, in words and in order. */
public final class Scores {
    /** A search renews its lines one by one, so for a while their ranks say nothing of how they compare. */
    static final Comparator<Thought> BEST_FIRST =
            Comparator.comparingDouble(Scores::worth).reversed();

    private static final double PROVED = 1e12;

    private Scores() {}

    /** How a line stands, such as "62%" or "Wins in 4". An engine that gives no win rate is quoted by its score. */
    public static String verdict(Thought thought) {
        return words(thought, moves -> tr("Wins in {0}", moves), moves -> tr("Loses in {0}", moves));
    }

    /** The same in the few letters that fit on a point, such as "62%" or "W4". */
    public static String tag(Thought thought) {
        return words(thought, moves -> tr("W{0}", moves), moves -> tr("L{0}", moves));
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

    /** Orders lines as their verdicts do. Of proved ones, a quicker win and a slower loss are better. */
    private static double worth(Thought thought) {
        if (thought.winIn().isPresent()) {
            return Integer.signum(thought.winIn().getAsInt()) * PROVED
                    - thought.winIn().getAsInt();
        }
        return thought.winRate().orElse(thought.score().orElse(0));
    }

    static OptionalDouble winRate(Thought thought) {
        return thought.winIn().isPresent()
                ? OptionalDouble.of(thought.winIn().getAsInt() > 0 ? 1 : 0)
                : thought.winRate();
    }
}
