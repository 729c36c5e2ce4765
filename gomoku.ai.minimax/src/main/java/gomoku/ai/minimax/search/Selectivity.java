package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * How much attention the search pays to what. Depths are in sixteenths of a ply, and a move's <em>policy gap</em> is how
 * far its policy score lies below the best one. Each evaluation has its own parameters, which the lab's tuner fits
 * together in self-play.
 */
public final class Selectivity {
    static final int PLY = 16;

    /** For the classical evaluation. Levels 1 to 7 play by these numbers, so they never change. */
    private static final Selectivity CLASSICAL = shipped("classical.properties");

    private static final Selectivity NETWORK = shipped("network.properties");

    /** A score further than this from the window tells no more about how the search will go. */
    private static final int WIDEST_MARGIN = 3 * Evaluation.UNIT;

    private static final int LEAST_SOLVER_NODES = 32;

    /** Sixteen times the natural logarithm. */
    private static final int[] LOG = new int[1024];

    static {
        for (int n = 1; n < LOG.length; n++) {
            LOG[n] = (int) Math.round(16 * StrictMath.log(n));
        }
    }

    private final SortedMap<String, Integer> parameters = new TreeMap<>();
    private final int futilityBase;
    private final int futilityPerPly;
    private final int razorBase;
    private final int razorPerPly;
    private final int movesBase;
    private final int movesPerPly;
    private final int policyGapBase;
    private final int policyGapPerPly;
    private final int lateReduction;
    private final int policyGapReduction;
    private final int cutReduction;
    private final int pvRelief;
    private final int defenceCost;
    private final int fourCost;
    private final int improvingMargin;
    private final int pressureMargin;
    private final int threatRelief;
    private final int delayReduction;
    private final int singularDepth;
    private final int singularMargin;
    private final int singularExtension;
    private final int iterativeReduction;
    private final int solverDepth;
    private final int solverNodes;
    private final int solverGrowth;
    private final int solverLeastEval;
    private final int threeCost;
    private final int baseReduction;
    private final int deficitReduction;
    private final int shallowHashReduction;
    private final int raisedAlphaReduction;
    private final int hashExtension;
    private final int historyWeight;
    private final int counterBonus;
    private final int aspirationWindow;
    private final int rootPolicyGap;
    private final int solverPercent;

    /** Takes each parameter's value from the function, by its name. */
    public Selectivity(ToIntFunction<String> values) {
        futilityBase = take("futilityBase", values);
        futilityPerPly = take("futilityPerPly", values);
        razorBase = take("razorBase", values);
        razorPerPly = take("razorPerPly", values);
        movesBase = take("movesBase", values);
        movesPerPly = take("movesPerPly", values);
        policyGapBase = take("policyGapBase", values);
        policyGapPerPly = take("policyGapPerPly", values);
        lateReduction = take("lateReduction", values);
        policyGapReduction = take("policyGapReduction", values);
        cutReduction = take("cutReduction", values);
        pvRelief = take("pvRelief", values);
        defenceCost = take("defenceCost", values);
        fourCost = take("fourCost", values);
        improvingMargin = take("improvingMargin", values);
        pressureMargin = take("pressureMargin", values);
        threatRelief = take("threatRelief", values);
        delayReduction = take("delayReduction", values);
        singularDepth = take("singularDepth", values);
        singularMargin = take("singularMargin", values);
        singularExtension = take("singularExtension", values);
        iterativeReduction = take("iterativeReduction", values);
        solverDepth = take("solverDepth", values);
        solverNodes = take("solverNodes", values);
        solverGrowth = take("solverGrowth", values);
        solverLeastEval = take("solverLeastEval", values);
        threeCost = take("threeCost", values);
        baseReduction = take("baseReduction", values);
        deficitReduction = take("deficitReduction", values);
        shallowHashReduction = take("shallowHashReduction", values);
        raisedAlphaReduction = take("raisedAlphaReduction", values);
        hashExtension = take("hashExtension", values);
        historyWeight = take("historyWeight", values);
        counterBonus = take("counterBonus", values);
        aspirationWindow = take("aspirationWindow", values);
        rootPolicyGap = take("rootPolicyGap", values);
        solverPercent = take("solverPercent", values);
    }

    /** The shipped parameters for an evaluation. */
    public static Selectivity of(Evaluator.Factory evaluators) {
        return evaluators instanceof Evaluation ? CLASSICAL : NETWORK;
    }

    /** Every parameter's value, by its name. */
    public SortedMap<String, Integer> parameters() {
        return Collections.unmodifiableSortedMap(parameters);
    }

    /** How far above beta a position must stand for no search of this depth to bring it down. */
    int futilityMargin(int depth, boolean defending, boolean improving) {
        return Math.max(
                0,
                futilityBase
                        + futilityPerPly * depth / PLY
                        + (defending ? pressureMargin : 0)
                        - (improving ? improvingMargin : 0));
    }

    /** How far below alpha a position must stand for nothing but a run of fours to save it. */
    int razorMargin(int depth) {
        return Math.max(0, razorBase + razorPerPly * depth / PLY);
    }

    /** Whether a move comes too late, or has too low a policy score, to be searched at all (late move pruning). */
    boolean isPruned(int depth, int tried, int policyGap) {
        return tried * PLY >= movesBase + movesPerPly * depth / PLY
                || policyGap > policyGapBase + policyGapPerPly * depth / PLY;
    }

    /** The depth that a move uses up. Forcing play has few branches, so it comes cheaper; a four's block is free. */
    int cost(int threat, boolean defending) {
        if (threat >= Threat.FOUR) {
            return fourCost;
        }
        return defending ? defenceCost : threat >= Threat.THREE ? threeCost : PLY;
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
        return Math.max(0, Math.min(deficit, WIDEST_MARGIN)) * deficitReduction / Evaluation.UNIT;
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

    /** What the history and counter-move heuristics add to a move's policy score. */
    int historyBonus(int historyScore, boolean counterMove) {
        return ((historyScore * historyWeight) >> 13) + (counterMove ? counterBonus : 0);
    }

    /** At the root no move is pruned, and even the worst is reduced only so far. */
    int rootReduction(int depth, int tried, int policyGap) {
        return reduction(depth, tried, Math.min(policyGap, rootPolicyGap)) + nodeReduction(true, false);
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

    private int take(String name, ToIntFunction<String> values) {
        return parameters.computeIfAbsent(name, values::applyAsInt);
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
