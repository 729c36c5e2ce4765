package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.board.Point;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What is asked of one search. It ends at the first of its limits; without any, it runs until it is stopped. */
public final class SearchRequest {
    static final int MAX_DEPTH = 99;

    TimeManager time = TimeManager.unlimited();
    long nodes = Long.MAX_VALUE;
    int depth = MAX_DEPTH;
    int foursAtLeaves = Quiescence.MOST_FOURS;
    boolean solving = true;
    boolean solvingAmong = true;
    boolean stopEarly;
    int lines = 1;
    List<Integer> among = List.of();
    int noise;
    long seed;
    BooleanSupplier stop = () -> false;
    Consumer<List<PvLine>> listener = found -> {};

    public SearchRequest time(TimeManager manager) {
        time = manager;
        return this;
    }

    /** Limits the nodes of the main thread. On one thread and with no time limit, the search is then repeatable. */
    public SearchRequest nodes(long most) {
        nodes = most;
        return this;
    }

    public SearchRequest depth(int plies) {
        depth = Math.min(plies, MAX_DEPTH);
        return this;
    }

    /** Limits the run of fours that is seen beyond the depth. */
    public SearchRequest foursAtLeaves(int most) {
        foursAtLeaves = most;
        return this;
    }

    /** Whether the threat solver helps the search. */
    public SearchRequest solving(boolean on) {
        solving = on;
        return this;
    }

    /** Whether the solver is asked about the root also when only some moves are allowed there. */
    public SearchRequest solvingAmong(boolean on) {
        solvingAmong = on;
        return this;
    }

    /** Wants a move rather than a verdict: the search ends soon when the move is forced or the result is proved. */
    public SearchRequest stopEarly() {
        stopEarly = true;
        return this;
    }

    /** Asks for exact scores of so many of the best moves. */
    public SearchRequest lines(int count) {
        lines = count;
        return this;
    }

    /** Allows only these vacant points as the first move; none means all. */
    public SearchRequest among(List<Point> points) {
        among = points.stream().map(Cells::of).toList();
        return this;
    }

    /** Gives each first move a random bonus worth up to so much score, which varies the play. */
    public SearchRequest noise(int most, long seed) {
        this.noise = most;
        this.seed = seed;
        return this;
    }

    /** The condition is polled often, on the thread that asked for the search. */
    public SearchRequest stopWhen(BooleanSupplier condition) {
        stop = condition;
        return this;
    }

    /** Hears of the best lines after each depth, on the thread that asked for the search. */
    public SearchRequest reportTo(Consumer<List<PvLine>> consumer) {
        listener = consumer;
        return this;
    }

    public boolean endsWithin(Duration duration) {
        return time.limit() < duration.toNanos();
    }

    /** Whether the search must end now, however few nodes it has visited. */
    public boolean isStopped() {
        return time.isUp() || stop.getAsBoolean();
    }

    /** Whether a search that has visited so many nodes must end now. */
    boolean isSpent(long visited) {
        return visited >= nodes || isStopped();
    }
}
