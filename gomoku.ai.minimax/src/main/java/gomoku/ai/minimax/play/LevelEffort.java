package gomoku.ai.minimax.play;

import gomoku.ai.minimax.negotiation.Effort;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.ai.Turn;

/** What a level spends on a decision of an opening. Below full strength, time must not steer the choice. */
record LevelEffort(Level level, Turn turn, TimeManager time) implements Effort {
    /** About what a search visits. On a slower machine each part of the work finds less time left, and is cut to fit. */
    private static final long NODES_PER_MILLI = 500;

    /** A lower level may spend the nodes of so many moves on each part. */
    private static final int MOVES_PER_PART = 4;

    @Override
    public SearchRequest request() {
        return level.request().time(time).stopWhen(turn::isStopped);
    }

    @Override
    public long nodes(int parts) {
        return level == Level.CHAMPION
                ? Math.max(1, time.millisLeft() * NODES_PER_MILLI / parts)
                : level.nodes() * MOVES_PER_PART;
    }

    @Override
    public boolean isSpent() {
        return time.isUp() || turn.isStopped();
    }

    @Override
    public int noise() {
        return level.noise();
    }
}
