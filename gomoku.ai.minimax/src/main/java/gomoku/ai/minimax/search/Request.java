package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.board.Point;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What is asked of one search. It ends at the first of its limits; without any, it runs until it is stopped. */
public final class Request {
    static final int MAX_DEPTH = 99;

    TimeManager time = TimeManager.unlimited();
    long nodes = Long.MAX_VALUE;
    int depth = MAX_DEPTH;
    int foursAtLeaves = LeafFours.MOST_FOURS;
    boolean solving = true;
    boolean brisk;
    int lines = 1;
    List<Integer> among = List.of();
    int whim;
    long seed;
    BooleanSupplier stop = () -> false;
    Consumer<List<Line>> listener = found -> {};

    public Request time(TimeManager manager) {
        time = manager;
        return this;
    }

    /** Limits the nodes of the main thread. On one thread and with no time limit, the search is then repeatable. */
    public Request nodes(long most) {
        nodes = most;
        return this;
    }

    public Request depth(int plies) {
        depth = Math.min(plies, MAX_DEPTH);
        return this;
    }

    /** Limits the run of fours that is seen beyond the depth. */
    public Request foursAtLeaves(int most) {
        foursAtLeaves = most;
        return this;
    }

    /** Whether the threat solver helps the search. */
    public Request solving(boolean on) {
        solving = on;
        return this;
    }

    /** Wants a move rather than a verdict: the search ends soon when the move is forced or the result is proved. */
    public Request brisk() {
        brisk = true;
        return this;
    }

    /** Asks for exact scores of so many of the best moves. */
    public Request lines(int count) {
        lines = count;
        return this;
    }

    /** Allows only these vacant points as the first move; none means all. */
    public Request among(List<Point> points) {
        among = points.stream().map(Cells::of).toList();
        return this;
    }

    /** Gives each first move a random liking worth up to so much score, which varies the play. */
    public Request whim(int most, long seed) {
        this.whim = most;
        this.seed = seed;
        return this;
    }

    /** The condition is polled often, and from every thread. */
    public Request stopWhen(BooleanSupplier condition) {
        stop = condition;
        return this;
    }

    /** Hears of the best lines after each depth, on the thread that asked for the search. */
    public Request reportTo(Consumer<List<Line>> consumer) {
        listener = consumer;
        return this;
    }

    public boolean endsWithin(Duration duration) {
        return time.limit() < duration.toNanos();
    }

    /** Whether a search that has visited so many nodes must end now. */
    boolean isSpent(long visited) {
        return visited >= nodes || time.isUp() || stop.getAsBoolean();
    }
}
