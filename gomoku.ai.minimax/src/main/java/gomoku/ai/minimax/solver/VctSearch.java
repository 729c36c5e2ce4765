package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.LineShape;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.time.NodeCounter;
import java.util.Arrays;

/**
 * Searches for a win in which each of the attacker's moves is a four, or threatens a win by fours, as an open three
 * does. It is a depth-first proof-number search: it always works on the position that is cheapest to settle.
 *
 * <p>The attacker's moves come in <em>tiers</em>: fours and open threes, then moves that build anything, then the rest.
 * The later tiers stand in a position's list as one costly move, so they are listed only when the first go badly.
 */
final class VctSearch {
    private static final int THREAT_FOURS = 10;
    private static final int LAST_TIER = 2;
    private static final int SLACK = 8;
    private static final long TIER_KEY = 0x2545f4914f6cdd1dL;
    private static final long THOROUGH_KEY = 0x61c8864680b583ebL;
    private static final long LEARNED_KEY = 0x510e527fade682d1L;
    private static final long WHITE_KEY = 0x3c6ef372fe94f82bL;

    private final PatternBoard board;
    private final NodeCounter counter;
    private final VcfSearch fours;
    private final ProofTable table;
    private final Tactics tactics;
    private final Defences defences;
    private final VcfDefences vcfDefences;
    private final int[] cells;
    private final int[] guesses;

    // The moves of all positions on the current path, with what is known of each.
    private int[] moves;
    private long[] proofs;

    private WorkEstimates estimates;
    private boolean thorough;
    private long salt;

    VctSearch(PatternBoard board, Evaluation evaluation, NodeCounter counter, VcfSearch fours, long memory) {
        this.board = board;
        estimates = new WorkEstimates(board, evaluation);
        this.counter = counter;
        this.fours = fours;
        table = new ProofTable(memory);
        tactics = new Tactics(board);
        defences = new Defences(board);
        vcfDefences = new VcfDefences(board, fours);
        cells = new int[board.size() * board.size() + Tactics.MOST_BLOCKS];
        guesses = new int[cells.length];
        moves = new int[8 * cells.length];
        proofs = new long[moves.length];
    }

    /** What was worked out by other estimates is not used, since its numbers are on another scale. */
    void guideBy(Evaluator.Factory evaluators) {
        estimates = new WorkEstimates(board, evaluators);
    }

    /** Makes the side to move the attacker. Unless it is thorough, only short, connected runs of fours are threats. */
    void start(boolean thorough) {
        this.thorough = thorough;
        salt = (thorough ? THOROUGH_KEY : 0)
                ^ (board.toMove() == Rules.WHITE ? WHITE_KEY : 0)
                ^ (estimates.isLearned() ? LEARNED_KEY : 0);
    }

    /** Works until the position is settled or the node counter stops. A proof without a move is a win by fours alone. */
    long settle(boolean attacking) {
        long known = table.get(board.key() ^ salt);
        return known != ProofTable.MISS && (Proof.isProved(known) || known == Proof.DISPROVED)
                ? known
                : visit(attacking, 0, Proof.IMPOSSIBLE, Proof.IMPOSSIBLE, 0);
    }

    /** Works on a position until the mover's work, or the other side's, reaches its limit. */
    private long visit(boolean attacking, int tier, int limit, int otherLimit, int start) {
        if (start + cells.length >= moves.length) {
            moves = Arrays.copyOf(moves, 2 * moves.length);
            proofs = Arrays.copyOf(proofs, moves.length);
        }
        long before = counter.nodes();
        counter.count();
        long proof = attacking ? attack(tier, limit, otherLimit, start) : defend(limit, otherLimit, start);
        if (!counter.isStopped()) {
            table.put(key(tier), proof, counter.nodes() - before);
        }
        return proof;
    }

    private long attack(int tier, int limit, int otherLimit, int start) {
        int plies = tier == 0 ? fours.connectedWinIn(THREAT_FOURS) : 0;
        if (plies > 0) {
            return Proof.proved(Cells.NONE, plies);
        }
        int end = facesFour() ? listBlocks(start) : listAttacks(tier, start);
        return end == start ? Proof.DISPROVED : develop(true, tier, limit, otherLimit, start, end);
    }

    private long defend(int limit, int otherLimit, int start) {
        if (tactics.evidentWin() > 0) {
            return Proof.DISPROVED;
        }
        if (facesFour()) {
            int end = listBlocks(start);
            return end == start ? Proof.proved(Cells.NONE, 2) : develop(false, 0, limit, otherLimit, start, end);
        }
        board.play(Cells.NONE);
        int plies = threat();
        board.undo();
        if (plies == 0) {
            return Proof.DISPROVED;
        }
        int end = vcfDefences.list(plies, moves, start);
        for (int i = start; i < end; i++) {
            proofs[i] = recall(board.keyAfter(moves[i]) ^ salt, Proof.UNIT);
        }
        return end == start ? Proof.proved(Cells.NONE, plies + 1) : develop(false, 0, limit, otherLimit, start, end);
    }

    /** The plies of the threatened win, a short one if there is one, since that has the fewest defences. */
    private int threat() {
        int plies = fours.connectedWinIn(2);
        if (plies > 0) {
            return plies;
        }
        return thorough ? fours.winIn(VcfSearch.UNLIMITED) : fours.connectedWinIn(THREAT_FOURS);
    }

    /** The mover needs one move to succeed, and the other side needs all to fail. */
    private long develop(boolean attacking, int tier, int limit, int otherLimit, int start, int end) {
        while (true) {
            int best = start;
            int second = Proof.IMPOSSIBLE;
            int otherWork = Proof.work(proofs[start], !attacking);
            for (int i = start + 1; i < end; i++) {
                int work = Proof.work(proofs[i], attacking);
                int least = Proof.work(proofs[best], attacking);
                second = Math.min(second, Math.max(work, least));
                best = work < least ? i : best;
                otherWork = Math.min(Proof.IMPOSSIBLE - 1, otherWork + Proof.work(proofs[i], !attacking));
            }
            int work = Proof.work(proofs[best], attacking);
            if (work == 0 || otherWork == 0) {
                return (work == 0) == attacking ? proved(attacking, start, end) : Proof.DISPROVED;
            }
            if (work >= limit || otherWork >= otherLimit || counter.isStopped()) {
                return attacking ? Proof.open(work, otherWork) : Proof.open(otherWork, work);
            }
            // Staying a while past the second best saves going back and forth between the two.
            int workLimit = Math.min(limit, second + second * SLACK / 16 + 1);
            int restLimit = otherLimit - otherWork + Proof.work(proofs[best], !attacking);
            long proof;
            if (moves[best] == Cells.NONE) {
                proof = costly(visit(true, tier + 1, workLimit - estimates.afterTier(tier), restLimit, end), tier);
            } else {
                board.play(moves[best]);
                proof = visit(!attacking, 0, restLimit, workLimit, end);
                board.undo();
            }
            proofs[best] = proof;
        }
    }

    /** The attacker's quickest proved move, or the defender's longest resistance. */
    private long proved(boolean attacking, int start, int end) {
        int chosen = -1;
        for (int i = start; i < end; i++) {
            if (Proof.isProved(proofs[i])
                    && (chosen < 0 || (Proof.plies(proofs[i]) < Proof.plies(proofs[chosen])) == attacking)) {
                chosen = i;
            }
        }
        return moves[chosen] == Cells.NONE
                ? proofs[chosen]
                : Proof.proved(moves[chosen], Proof.plies(proofs[chosen]) + 1);
    }

    private int listBlocks(int start) {
        int end = tactics.blocks(moves, start);
        for (int i = start; i < end; i++) {
            proofs[i] = recall(board.keyAfter(moves[i]) ^ salt, Proof.UNIT);
        }
        return end;
    }

    private int listAttacks(int tier, int start) {
        int side = board.toMove();
        int listed = defences.list(cells);
        if (listed == Defences.UNRESTRICTED) {
            listed = tier == 0 ? board.nearby(cells) : board.empties(cells);
        }
        int count = 0;
        for (int i = 0; i < listed; i++) {
            if (tier(cells[i], side) == tier && !board.isFoul(cells[i], side)) {
                cells[count++] = cells[i];
            }
        }
        estimates.guess(cells, count, guesses);
        for (int i = 0; i < count; i++) {
            moves[start + i] = cells[i];
            proofs[start + i] = recall(board.keyAfter(cells[i]) ^ salt, guesses[i]);
        }
        if (tier < LAST_TIER) {
            moves[start + count] = Cells.NONE;
            proofs[start + count++] = costly(recall(key(tier + 1), Proof.UNIT), tier);
        }
        return start + count;
    }

    private int tier(int cell, int side) {
        if (board.threat(cell, side) >= Threat.THREE) {
            return 0;
        }
        return board.bestShape(cell, side) >= LineShape.OPEN_TWO ? 1 : LAST_TIER;
    }

    /** What is known of the tiers after this one, with the extra work that keeps them waiting. */
    private long costly(long proof, int tier) {
        int toProve = Proof.work(proof, true);
        return toProve == 0 || toProve == Proof.IMPOSSIBLE
                ? proof
                : Proof.open(
                        Math.min(Proof.IMPOSSIBLE - 1, toProve + estimates.afterTier(tier)), Proof.work(proof, false));
    }

    private long recall(long key, int guess) {
        long known = table.get(key);
        return known == ProofTable.MISS ? Proof.open(guess, Proof.UNIT) : known;
    }

    private long key(int tier) {
        return board.key() ^ salt ^ (tier * TIER_KEY);
    }

    private boolean facesFour() {
        return (board.threatCounts(board.toMove() ^ 1) & ThreatCounts.FIVE) != 0;
    }
}
