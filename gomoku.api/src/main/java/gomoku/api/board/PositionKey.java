package gomoku.api.board;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names a position however it was reached and however the board is turned: a 64-bit hash of the rule set's id, the size,
 * the side to move and the stones. Equal keys mean the same position, and each key knows how its own board lies against
 * the <em>canonical</em> orientation that they share. So moves are stored with {@link #toCanonical} and shown with
 * {@link #fromCanonical}.
 *
 * <p>Use keys only for a rule set that {@code FoulRules.of} can describe, which promises that the stones are the whole
 * state and that no direction is special. Any other rule set has opted out.
 *
 * <p>Keys are stored, so within a {@link #VERSION} the hash and the canonical orientation never change.
 * {@link PositionHasher} defines them.
 */
public final class PositionKey {
    /** The version of the definition, for whoever stores keys. */
    public static final int VERSION = 1;

    private final long hash;
    private final int size;
    private final List<Symmetry> toCanonical;

    /** @param toCanonical all that take the board to the canonical one: several, if the position is symmetrical */
    PositionKey(long hash, int size, List<Symmetry> toCanonical) {
        this.hash = hash;
        this.size = size;
        this.toCanonical = toCanonical;
    }

    /** The key of the position under the rule set of that id. */
    public static PositionKey of(String ruleId, Position position) {
        return new PositionHasher(ruleId, position.board()).key(position.toMove());
    }

    /** What is stored and compared. */
    public long hash() {
        return hash;
    }

    /** Takes this board to the canonical one. Its inverse maps back. */
    public Symmetry symmetry() {
        return toCanonical.get(0);
    }

    /** Those that leave this position as it is, the identity first. */
    public List<Symmetry> ownSymmetries() {
        return toCanonical.stream().map(each -> each.then(symmetry().inverse())).toList();
    }

    /** A point of this board on the canonical one. Points that {@link #ownSymmetries} exchange give the same answer. */
    public Point toCanonical(Point point) {
        return Collections.min(
                toCanonical.stream().map(each -> each.apply(point, size)).toList());
    }

    /** A point of the canonical board on this one. */
    public Point fromCanonical(Point point) {
        return symmetry().inverse().apply(point, size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PositionKey key && hash == key.hash;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        return "%016x".formatted(hash);
    }
}
