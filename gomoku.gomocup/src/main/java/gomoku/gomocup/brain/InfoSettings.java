package gomoku.gomocup.brain;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.Budget;
import gomoku.api.board.Point;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.ProtocolLine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** What the manager has said with {@code INFO}. It may come at any time, and holds until it is said again. */
final class InfoSettings {
    /** A modest speed, for turning nodes into time where one answer takes many searches. */
    private static final long NODES_PER_MILLI = 200;

    private static final Duration LEAST_SHARED_TIME = Duration.ofSeconds(2);

    /** Yixin-Board says that there is no limit by sending the number of points on its board. */
    private static final int DEEPEST_LIMIT = 99;

    private static final long MEGABYTE = 1 << 20;
    private static final long TOURNAMENT_MEMORY = 350 * MEGABYTE;
    private static final long MEMORY_BESIDE_TABLES = 160 * MEGABYTE;

    /** Far more threads than processors would starve the one that keeps the time. */
    private static final int MOST_THREADS = Math.max(8, Runtime.getRuntime().availableProcessors());

    private final AiOptions defaults;
    private final TimeAllocator time;
    private Optional<String> rule = Optional.empty();
    private int threads;
    private long memory = TOURNAMENT_MEMORY;
    private long hashSize = Long.MAX_VALUE;
    private OptionalLong nodes = OptionalLong.empty();
    private OptionalInt depth = OptionalInt.empty();
    private long detail;
    private boolean yixinBoard;

    InfoSettings(AiOptions defaults, TimeAllocator time) {
        this.defaults = defaults;
        this.time = time;
        threads = Math.min(defaults.threads(), MOST_THREADS);
    }

    /** Notes a key and its value. INFO has no answer, so what makes no sense is ignored. */
    void note(ProtocolLine entry) {
        if (entry.word().equals("RULE")) {
            rule = Optional.of(entry.rest());
        } else {
            number(entry.rest()).ifPresent(value -> note(entry.word(), value));
        }
    }

    static OptionalLong number(String text) {
        try {
            return OptionalLong.of(Long.parseLong(text));
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
    }

    /** The value of {@code INFO rule} as it was sent. */
    Optional<String> rule() {
        return rule;
    }

    AiOptions aiOptions() {
        long tables = Math.min((memory - MEMORY_BESIDE_TABLES) / 2, mostTables());
        return defaults.withThreads(threads).withMemory(Math.max(MEGABYTE, Math.min(tables, hashSize)));
    }

    boolean limitsSearch() {
        return nodes.isPresent() || depth.isPresent();
    }

    Budget limit(Budget budget) {
        Budget limited = nodes.isPresent() ? budget.withNodes(nodes.getAsLong()) : budget;
        return depth.isPresent() ? limited.withDepth(depth.getAsInt()) : limited;
    }

    /** The time that stands for the limits on nodes and depth, since managers that set them allow half an hour a move. */
    Optional<Duration> limitsAsTime() {
        return limitsSearch()
                ? Optional.of(
                        LEAST_SHARED_TIME.plusMillis(Math.min(nodes.orElse(0) / NODES_PER_MILLI, Integer.MAX_VALUE)))
                : Optional.empty();
    }

    /** Notes that a person watches through Yixin-Board, and returns the ranges for its settings. */
    List<String> greetYixinBoard() {
        yixinBoard = true;
        int log2OfKilobytes = Long.SIZE - 1 - Long.numberOfLeadingZeros(mostTables() >> 10);
        return List.of("MESSAGE INFO MAX_THREAD_NUM " + MOST_THREADS, "MESSAGE INFO MAX_HASH_SIZE " + log2OfKilobytes);
    }

    boolean wantsMarks() {
        return (detail & 1) != 0;
    }

    boolean wantsWinRates() {
        return (detail & 2) != 0;
    }

    /** Moves for a message. Yixin-Board sends rows before columns, so its user reads them as it letters its board. */
    String describe(List<Point> moves, Coordinates coordinates) {
        if (!yixinBoard || detail == 0) {
            return coordinates.format(moves);
        }
        return moves.stream()
                .map(move ->
                        coordinates.point(coordinates.y(move), move.column()).toString())
                .collect(Collectors.joining(" "));
    }

    /** When the options change, the old player's tables and the new one's are in the heap together for a moment. */
    private static long mostTables() {
        return Runtime.getRuntime().maxMemory() / 3;
    }

    private void note(String key, long value) {
        switch (key) {
            case "TIMEOUT_TURN" -> time.turnLimit(value);
            case "TIMEOUT_MATCH" -> time.matchLimit(value);
            case "TIME_LEFT" -> time.timeLeft(value);
            case "TIME_INCREMENT" -> time.increment(value);
            case "MAX_MEMORY" -> memory = value > 0 ? value : Long.MAX_VALUE;
            case "HASH_SIZE" -> hashSize = value > 0 ? Math.min(value, Integer.MAX_VALUE) * 1024 : Long.MAX_VALUE;
            case "THREAD_NUM" -> threads = (int) Math.max(1, Math.min(value, MOST_THREADS));
            case "MAX_NODE" -> nodes = value > 0 ? OptionalLong.of(value) : OptionalLong.empty();
            case "MAX_DEPTH" ->
                depth = value > 0 && value <= DEEPEST_LIMIT ? OptionalInt.of((int) value) : OptionalInt.empty();
            case "SHOW_DETAIL" -> detail = Math.max(0, value);
            default -> {}
        }
    }
}
