package gomoku.api.study;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** What a review found. A threshold is a fall of the mover's win rate, in percentage points. */
@ProviderType
public interface Review {
    /** The kinds of remark. Later releases may add to them. */
    enum Kind {
        /** The mover's win rate fell by the threshold or more. */
        MISTAKE,
        /** The mover had a forced win and let it go. */
        MISSED_WIN,
        /** The move after which the loser could no longer hold the game. */
        LOSING_MOVE
    }

    /** Something that is wrong with one move. */
    @ProviderType
    interface Remark {
        /** What is wrong with the move. */
        Kind kind();

        /** The index in {@link Review#line()} of the move's node. */
        int step();

        /** Counts stones and passes, from 1. */
        int moveNumber();

        /** The move in the game. */
        Move played();

        /** The better move, and the play that is expected after it. */
        List<Point> better();

        /** Such as "Black had a win by fours starting at j7." */
        String sentence();
    }

    /** The nodes that were reviewed, from the root on, without their children. */
    List<Node> line();

    /** The index in {@link #line()} from which it was reviewed. A review works backwards, so this is 0 once it is done. */
    int firstStep();

    /** Names the move that lost the game, or says why there is none. */
    String verdict();

    /** Black's win rate, from 0 to 1, after each node of the line. Before {@link #firstStep()} it is the one there. */
    List<Double> winRates();

    /** In the order of the game. The losing move, and those that miss or allow a forced win, are always listed. */
    List<Remark> remarks(int threshold);

    /**
     * The record with this review in place of any earlier one: each remark as a comment, and its better line as a
     * variation. The user's own comments and variations stay.
     */
    GameRecord writeInto(GameRecord record, int threshold);
}
