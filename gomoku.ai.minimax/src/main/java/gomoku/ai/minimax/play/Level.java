package gomoku.ai.minimax.play;

import gomoku.ai.minimax.search.SearchRequest;
import gomoku.api.text.Text;
import java.util.List;

/**
 * How well a player plays. Weak levels err as people do: they see few moves ahead, add noise to their scores, and now and then
 * attend only to their own plans. All of them complete a five and block a four.
 */
public enum Level {
    BEGINNER(
            Text.of("Beginner"),
            Text.of("Builds its own lines and often overlooks an open three."),
            0,
            0,
            0,
            900,
            0.75),
    NOVICE(Text.of("Novice"), Text.of("Plays by instinct, and sometimes overlooks an open three."), 0, 0, 0, 550, 0.33),
    CASUAL(
            Text.of("Casual"),
            Text.of("Looks one move ahead, and now and then misses a threat."),
            1,
            0,
            1_000,
            420,
            0.1),
    AMATEUR(Text.of("Amateur"), Text.of("Sees simple combinations, but not the deep ones."), 2, 0, 2_000, 280, 0.04),
    CLUB(
            Text.of("Club player"),
            Text.of("Looks a few moves ahead, and sees short runs of fours."),
            3,
            2,
            3_000,
            120,
            0),
    EXPERT(Text.of("Expert"), Text.of("Sees most combinations, and long runs of fours."), 99, 12, 4_000, 40, 0),
    MASTER(Text.of("Master"), Text.of("Calculates deeply, and seldom lets a win slip."), 99, 12, 30_000, 20, 0),
    CHAMPION(
            Text.of("Champion"),
            Text.of("Full strength: uses all of its thinking time."),
            99,
            12,
            Long.MAX_VALUE,
            6,
            0);

    private final Text title;
    private final Text summary;
    private final int depth;
    private final int fours;
    private final long nodes;
    private final int noise;
    private final double oversight;

    Level(Text title, Text summary, int depth, int fours, long nodes, int noise, double oversight) {
        this.title = title;
        this.summary = summary;
        this.depth = depth;
        this.fours = fours;
        this.nodes = nodes;
        this.noise = noise;
        this.oversight = oversight;
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public String title() {
        return title.toString();
    }

    public String summary() {
        return summary.toString();
    }

    /** A search within this level's limits. None of them is a time, so a seed repeats the play on any machine. */
    SearchRequest request() {
        return new SearchRequest()
                .depth(depth())
                .foursAtLeaves(fours)
                .nodes(nodes())
                .solving(compareTo(MASTER) >= 0)
                .solvingAmong(this == CHAMPION);
    }

    int depth() {
        return Math.max(1, depth);
    }

    long nodes() {
        return looksAhead() ? nodes : CASUAL.nodes;
    }

    boolean looksAhead() {
        return depth > 0;
    }

    /** The most score that the random bonus of a move can be worth. */
    int noise() {
        return noise;
    }

    /** The most stones of a book position that it knows. Those who play in no club know only the 26 openings. */
    int bookStones() {
        return compareTo(CLUB) < 0 ? 3 : Integer.MAX_VALUE;
    }

    /** The share of moves in which the player ignores everything of the opponent's but a four. */
    double oversight() {
        return oversight;
    }
}
