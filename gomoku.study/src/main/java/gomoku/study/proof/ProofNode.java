package gomoku.study.proof;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A position in a proof. The attacker needs one of its moves to win, and the defender's must all lose. */
final class ProofNode {
    final Position position;
    final boolean attacking;

    /** Whether the move before threatened no win by fours, so that this is one of some two hundred defences. */
    final boolean afterQuietMove;

    final Map<Point, ProofNode> children = new LinkedHashMap<>(2);

    /** The solver's win that ends the branch here; for the defender, the threat that answers every unlisted move. */
    List<Point> line = List.of();

    boolean expanded;

    /** The attacker's chances with what has not been listed yet. */
    double estimate;

    private double value;
    private double share;
    private int plies;

    ProofNode(Position position, Colour attacker, boolean afterQuietMove, double estimate) {
        this.position = position;
        this.afterQuietMove = afterQuietMove;
        this.estimate = position.outcome().isPresent() ? 0 : estimate;
        attacking = position.toMove() == attacker;
        value = this.estimate;
    }

    /** The attacker's chances, by minimax over the tree. */
    double value() {
        return value;
    }

    double share() {
        return share;
    }

    boolean isProved() {
        return plies > 0;
    }

    /** The length of the proved win. */
    int plies() {
        return plies;
    }

    /** The attacker's most promising move, or the defender's most stubborn that is still open. */
    Optional<Map.Entry<Point, ProofNode>> best() {
        Comparator<Map.Entry<Point, ProofNode>> byValue = Map.Entry.comparingByValue(
                Comparator.comparing(ProofNode::isProved).thenComparingDouble(ProofNode::value));
        return children.entrySet().stream().min(attacking ? byValue.reversed() : byValue);
    }

    /** The move to work on; none if this position needs moves, or more of them. */
    Optional<Map.Entry<Point, ProofNode>> next() {
        return best().filter(move -> !attacking || move.getValue().value >= estimate);
    }

    /** Takes in what has become of the children. */
    void update() {
        if (attacking && !line.isEmpty()) {
            plies = line.size();
        } else if (!children.isEmpty()) {
            ProofNode best = best().orElseThrow().getValue();
            if (attacking) {
                value = Math.max(estimate, best.value);
                share = best.share;
                plies = best.isProved() ? best.plies + 1 : 0;
            } else {
                value = best.value;
                share = children.values().stream()
                        .mapToDouble(ProofNode::share)
                        .average()
                        .orElseThrow();
                int longest = children.values().stream()
                        .mapToInt(ProofNode::plies)
                        .max()
                        .orElseThrow();
                plies = best.isProved() ? Math.max(longest, line.size()) + 1 : 0;
            }
        } else {
            value = estimate;
        }
        if (isProved()) {
            value = 1;
            share = 1;
        }
    }
}
