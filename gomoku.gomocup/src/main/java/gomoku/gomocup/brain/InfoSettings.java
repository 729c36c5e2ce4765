package gomoku.gomocup.brain;

import gomoku.api.ai.AiOptions;
import gomoku.gomocup.protocol.ProtocolLine;
import java.util.Optional;
import java.util.OptionalLong;

/** What the manager has said with {@code INFO}. It may come at any time, and holds until it is said again. */
final class InfoSettings {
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
        // When the options change, the old player's tables and the new one's are in the heap together for a moment.
        long tables = Math.min(
                (memory - MEMORY_BESIDE_TABLES) / 2, Runtime.getRuntime().maxMemory() / 3);
        return defaults.withThreads(threads).withMemory(Math.max(MEGABYTE, Math.min(tables, hashSize)));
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
            default -> {}
        }
    }
}
