package gomoku.arena.stats;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A sequential probability ratio test between two claims about a player's lead: H0, that it is {@code elo0}, and H1,
 * that it is {@code elo1}. Alpha is the chance of accepting H1 when H0 holds, and beta the reverse.
 */
public record Sprt(double elo0, double elo1, double alpha, double beta) {
    private static final double USUAL_RISK = 0.05;
    private static final double WIDEST_LEAD = 1000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]*\\.?[0-9]+");

    /** Where the test stands. */
    public enum Verdict {
        UNDECIDED,
        H0,
        H1
    }

    public Sprt {
        if (!(-WIDEST_LEAD <= elo0 && elo0 < elo1 && elo1 <= WIDEST_LEAD)) {
            throw new IllegalArgumentException(
                    tr("The sequential test needs two Elo values from -1000 to 1000, the lower first."));
        }
        if (!(alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5)) {
            throw new IllegalArgumentException(tr("The sequential test's alpha and beta must lie between 0 and 0.5."));
        }
    }

    /** Reads "0,20" or "0,20,0.05,0.1". */
    public static Ruling<Sprt> parse(String text) {
        List<String> parts = List.of(text.strip().split("[,，\\s]+", -1));
        if ((parts.size() != 2 && parts.size() != 4) || !parts.stream().allMatch(NUMBER.asMatchPredicate())) {
            return Ruling.refused(tr(
                    "\"{0}\" is not a sequential test. Write two Elo values such as 0,20, "
                            + "and after them alpha and beta if they are not 0.05.",
                    text));
        }
        double[] values = parts.stream().mapToDouble(Double::parseDouble).toArray();
        try {
            return Ruling.accepted(
                    values.length == 2
                            ? new Sprt(values[0], values[1], USUAL_RISK, USUAL_RISK)
                            : new Sprt(values[0], values[1], values[2], values[3]));
        } catch (IllegalArgumentException e) {
            return Ruling.refused(String.valueOf(e.getMessage()));
        }
    }

    /** The evidence for H1 over H0, as the logarithm of their likelihood ratio. */
    public double llr(ScoreSample pairs) {
        return pairs.misfit(Elo.toScore(elo0)) - pairs.misfit(Elo.toScore(elo1));
    }

    public double lowerBound() {
        return Math.log(beta / (1 - alpha));
    }

    public double upperBound() {
        return Math.log((1 - beta) / alpha);
    }

    public Verdict verdict(ScoreSample pairs) {
        double llr = llr(pairs);
        if (llr >= upperBound()) {
            return Verdict.H1;
        }
        return llr <= lowerBound() ? Verdict.H0 : Verdict.UNDECIDED;
    }
}
