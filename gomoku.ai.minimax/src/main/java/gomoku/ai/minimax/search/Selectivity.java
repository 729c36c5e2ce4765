package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import java.util.function.ToIntFunction;

/**
 * How much attention the search pays to what. Depths are in sixteenths of a ply, and a move's <em>policy gap</em> is how
 * far its policy score lies below the best one. Each evaluation has its own parameters, which the lab's tuner fits
 * together in self-play.
 */
public final class Selectivity extends NamedParameters {
    static final int PLY = 16;

    /** For the classical evaluation. Levels 1 to 7 play by these numbers, so they never change. */
    private static final Selectivity CLASSICAL = shipped("classical.properties");

    private static final Selectivity NETWORK = shipped("network.properties");

    /** A score further than this from the window tells no more about how the search will go. */
    private static final int WIDEST_MARGIN = 3 * Evaluation.UNIT;

    /** A position whose downside and upside add up to this is not quiet at all. */
    private static final int SHARP = 3 * Evaluation.UNIT;

    /** What stands for 1 in a parameter that is a share. */
    private static final int WHOLE = 256;

    private static final int LEAST_SOLVER_NODES = 32;

    /** Sixteen times the natural logarithm. */
    private static final int[] LOG = new int[1024];

    static {
        for (int n = 1; n < LOG.length; n++) {
            LOG[n] = (int) Math.round(16 * StrictMath.log(n));
        }
    }

    private final int futilityBase = take("futilityBase");
    private final int futilityPerPly = take("futilityPerPly");
    private final int razorBase = take("razorBase");
    private final int razorPerPly = take("razorPerPly");
    private final int movesBase = take("movesBase");
    private final int movesPerPly = take("movesPerPly");
    private final int policyGapBase = take("policyGapBase");
    private final int policyGapPerPly = take("policyGapPerPly");
    private final int lateReduction = take("lateReduction");
    private final int policyGapReduction = take("policyGapReduction");
    private final int cutReduction = take("cutReduction");
    private final int pvRelief = take("pvRelief");
    private final int defenceCost = take("defenceCost");
    private final int fourCost = take("fourCost");
    private final int improvingMargin = take("improvingMargin");
    private final int pressureMargin = take("pressureMargin");
    private final int threatRelief = take("threatRelief");
    private final int delayReduction = take("delayReduction");
    private final int singularDepth = take("singularDepth");
    private final int singularMargin = take("singularMargin");
    private final int singularExtension = take("singularExtension");
    private final int iterativeReduction = take("iterativeReduction");
    private final int solverDepth = take("solverDepth");
    private final int solverNodes = take("solverNodes");
    private final int solverGrowth = take("solverGrowth");
    private final int solverLeastEval = take("solverLeastEval");
    private final int threeCost = take("threeCost");
    private final int baseReduction = take("baseReduction");
    private final int deficitReduction = take("deficitReduction");
    private final int shallowHashReduction = take("shallowHashReduction");
    private final int raisedAlphaReduction = take("raisedAlphaReduction");
    private final int hashExtension = take("hashExtension");
    private final int historyWeight = take("historyWeight");
    private final int counterBonus = take("counterBonus");
    private final int aspirationWindow = take("aspirationWindow");
    private final int rootPolicyGap = take("rootPolicyGap");
    private final int solverPercent = take("solverPercent");
    private final int otherHistoryWeight = take("otherHistoryWeight");
    private final int killerBonus = take("killerBonus");
    private final int hashSlack = take("hashSlack");
    private final int futilityBlend = take("futilityBlend");
    private final int reSearchExtension = take("reSearchExtension");
    private final int deficitPruning = take("deficitPruning");
    private final int quietCost = take("quietCost");
    private final int upsideWeight = take("upsideWeight");
    private final int downsideWeight = take("downsideWeight");
    private final int delayCost = take("delayCost");
    private final int refutedRelief = take("refutedRelief");
    private final int centreStones = take("centreStones");
    private final int replyHistoryWeight = take("replyHistoryWeight");
    private final int followUpHistoryWeight = take("followUpHistoryWeight");
    private final int correctionWeight = take("correctionWeight");
    private final int correctionLimit = take("correctionLimit");
    private final int correctionRate = take("correctionRate");
    private final int correctionDepth = take("correctionDepth");

    /** Takes each parameter's value from the function, by its name. */
    public Selectivity(ToIntFunction<String> values) {
        super(values);
    }

    /** The shipped parameters for an evaluation. */
    public static Selectivity of(Evaluator.Factory evaluators) {
        return evaluators instanceof Evaluation ? CLASSICAL : NETWORK;
    }

    /** How far above beta a position must stand for no search of this depth to bring it down. */
    int futilityMargin(int depth, boolean defending, boolean improving, int downside) {
        int margin = futilityBase
                + futilityPerPly * depth / PLY
                + (defending ? pressureMargin : 0)
                - (improving ? improvingMargin : 0);
        return scaled(margin, downside, downsideWeight);
    }

    /** How far below alpha a position must stand for nothing but a run of fours to save it. */
    int razorMargin(int depth, int upside) {
        return scaled(razorBase + razorPerPly * depth / PLY, upside, upsideWeight);
    }

    /** A position that is cut off counts for less than its evaluation, which no search has confirmed. */
    int futileScore(int staticEval, int beta) {
        return staticEval - (staticEval - beta) * futilityBlend / WHOLE;
    }

    /** Depths are so finely graded that a hash entry may fall a little short of the wanted one. */
    boolean isDeepEnough(int hashDepth, int depth) {
        return hashDepth + hashSlack >= depth;
    }

    /** Whether a move comes too late, or has too low a policy score, to be searched at all (late move pruning). */
    boolean isPruned(int depth, int tried, int policyGap) {
        return tried * PLY >= movesBase + movesPerPly * depth / PLY
                || policyGap > policyGapBase + policyGapPerPly * depth / PLY;
    }

    /** What a position that stands below alpha adds to its moves' policy gaps, for that test. */
    int deficitGap(int deficit) {
        return bounded(deficit) * deficitPruning / Evaluation.UNIT;
    }

    /** Once the policy's favourites are proved to lose, the next move stands in for them, and gaps count from its own. */
    int refutedRelief(int policyGap) {
        return policyGap * refutedRelief / WHOLE;
    }

    /**
     * The depth that a move uses up. Forcing play has few branches, so it comes cheaper; a four's block is free. A four
     * played under threat costs least, or it would push the threat over the horizon.
     */
    int cost(int threat, boolean defending) {
        if (threat >= Threat.FOUR) {
            return defending ? delayCost : fourCost;
        }
        return defending ? defenceCost : threat >= Threat.THREE ? threeCost : PLY;
    }

    /** What each move costs besides in a quiet position, where a deeper look is the less likely to show anything new. */
    int quietCost(int downside, int upside) {
        return Math.max(0, SHARP - downside - upside) * quietCost / Evaluation.UNIT;
    }

    /** A reduced move that beats alpha by much is searched again the more deeply. */
    int reSearchExtension(int surplus) {
        return Math.min(surplus, Evaluation.UNIT) * reSearchExtension / Evaluation.UNIT;
    }

    /** Late move reduction: how much less deeply a move after the first is searched, until it beats alpha. */
    int reduction(int depth, int tried, int policyGap) {
        return baseReduction
                + LOG[depth / PLY + 1] * LOG[tried + 1] * lateReduction / (16 * 256)
                + policyGap * policyGapReduction / (16 * Evaluation.UNIT);
    }

    /** What the kind of position adds to that. */
    int nodeReduction(boolean pvNode, boolean cutNode) {
        return (cutNode ? cutReduction : 0) - (pvNode ? pvRelief : 0);
    }

    /** What the kind of move adds. A four played under threat mostly just puts off the answer. */
    int moveReduction(int threat, boolean defending) {
        if (defending) {
            return threat >= Threat.FOUR ? delayReduction : 0;
        }
        return threat >= Threat.THREE ? -threatRelief : 0;
    }

    /** What a position that stands below alpha adds: its late moves are the less likely to make that up. */
    int deficitReduction(int deficit) {
        return bounded(deficit) * deficitReduction / Evaluation.UNIT;
    }

    /** A position that is new to the best line has only a shallow hash entry, and so poor move ordering below it. */
    int shallowHashReduction(int depth, int hashDepth) {
        return Math.min(depth / 2, Math.max(0, depth - hashDepth - PLY) * shallowHashReduction / PLY);
    }

    /** Once a move has raised alpha, a still better one is unlikely. */
    int raisedAlphaReduction() {
        return raisedAlphaReduction;
    }

    /** The hash move is the likeliest to be played, so its line is searched more deeply than the others. */
    int hashExtension(boolean singular) {
        return singular ? singularExtension : hashExtension;
    }

    /** What the {@link HistoryTable} adds to a move's policy score. */
    int historyBonus(int historyScore, int otherScore, boolean counterMove, boolean killer) {
        return ((historyScore * historyWeight + otherScore * otherHistoryWeight) >> 13)
                + (counterMove ? counterBonus : 0)
                + (killer ? killerBonus : 0);
    }

    /** What it adds for how the move did after the opponent's last one, and after the mover's own. */
    int continuationBonus(int replyScore, int followUpScore) {
        return (replyScore * replyHistoryWeight + followUpScore * followUpHistoryWeight) >> 13;
    }

    /** How much of the error that the {@link CorrectionHistory} expects is taken off the evaluation. */
    int correction(int error) {
        return error * correctionWeight / WHOLE;
    }

    /** One search shows no greater error than this, even if it ends in a proof. */
    int correctionTarget(int error) {
        return Math.max(-correctionLimit, Math.min(correctionLimit, error));
    }

    /** How far each entry follows a surprise. A shallow search counts for less. */
    int correctionStep(int surprise, int depth) {
        return surprise * Math.min(depth, correctionDepth) / correctionDepth * correctionRate / (4 * WHOLE);
    }

    /** At the root no move is pruned, and even the worst is reduced only so far. */
    int rootReduction(int depth, int tried, int policyGap) {
        return reduction(depth, tried, Math.min(policyGap, rootPolicyGap)) + nodeReduction(true, false);
    }

    /** While there are so few stones, the centre may be better than any point near them. */
    boolean considersCentre(int stones) {
        return stones <= centreStones;
    }

    int aspirationWindow() {
        return aspirationWindow;
    }

    /** How many nodes the threat solver may spend on the root before a depth, after so many in all. */
    long rootSolverNodes(long nodes) {
        return LEAST_SOLVER_NODES + nodes * solverPercent / 100;
    }

    /** Internal iterative reduction: a position without a hash move is probably not important. */
    int iterativeReduction(int depth) {
        return depth >= 4 * PLY ? iterativeReduction : 0;
    }

    /** How many nodes the threat solver may spend on a position of the best line: a share of what its search would take. */
    long solverNodes(int depth, int staticEval) {
        if (depth < solverDepth || staticEval < solverLeastEval) {
            return 0;
        }
        return (long) solverNodes << Math.min(24, (depth - solverDepth) / solverGrowth);
    }

    boolean allowsSingularSearch(int depth) {
        return depth >= singularDepth;
    }

    /** By how much all other moves must fall short for the best to count as the only one. */
    int singularMargin(int depth) {
        return singularMargin * depth / PLY;
    }

    /** A margin is the wider, the further the evaluation expects that it may be out. */
    private static int scaled(int margin, int risk, int weight) {
        return Math.max(0, margin + margin * ((risk - Evaluation.UNIT) * weight / WHOLE) / Evaluation.UNIT);
    }

    private static int bounded(int deficit) {
        return Math.max(0, Math.min(deficit, WIDEST_MARGIN));
    }

    private static Selectivity shipped(String file) {
        var values = new Properties();
        try (InputStream in = Objects.requireNonNull(Selectivity.class.getResourceAsStream(file), file)) {
            values.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the search parameters in " + file, e);
        }
        return new Selectivity(name -> Integer.parseInt(values.getProperty(name)));
    }
}
