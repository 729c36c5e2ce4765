package gomoku.records.tree;

import gomoku.api.record.Node;
import org.jspecify.annotations.Nullable;

/**
 * Lets equal subtrees of a large tree be one object (hash consing). A winning library reaches the same finishing lines
 * by many roads, so this saves much of its memory. The table has a fixed size, and forgets on a collision.
 */
final class SubtreeCache {
    /** Smaller trees are not worth the table. */
    private static final int UNSHARED_NODES = 100_000;

    private static final int SLOT_BITS = 18;
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private @Nullable Node[] nodes = new Node[0];
    private int[] hashes = new int[0];
    private int seen;

    /** The hash of a node with one more child. */
    static int combine(int parent, int child) {
        return Integer.rotateLeft((parent + 1) * GOLDEN_RATIO, 15) * 31 + child * GOLDEN_RATIO + (child >>> 16);
    }

    /** An earlier node that says the same and has the very same children, or else this one. */
    Node share(Node node, int hash) {
        if (seen <= UNSHARED_NODES) {
            if (seen++ < UNSHARED_NODES) {
                return node;
            }
            nodes = new Node[1 << SLOT_BITS];
            hashes = new int[1 << SLOT_BITS];
        }
        int slot = (hash * GOLDEN_RATIO) >>> (Integer.SIZE - SLOT_BITS);
        Node earlier = hashes[slot] == hash ? nodes[slot] : null;
        if (earlier != null && earlier.children().equals(node.children()) && earlier.hasSameTreeAs(node)) {
            return earlier;
        }
        nodes[slot] = node;
        hashes[slot] = hash;
        return node;
    }
}
