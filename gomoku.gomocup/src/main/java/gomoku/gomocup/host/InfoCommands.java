package gomoku.gomocup.host;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.Turn;
import gomoku.api.options.Option;
import gomoku.gomocup.process.EngineSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Writes the {@code INFO} lines for one player. */
final class InfoCommands {
    private static final long TOURNAMENT_MEMORY = 350 << 20;
    private static final int MOST_MEGABYTES = 1 << 20;
    private static final int MOST_THREADS = 256;
    private static final long UNLIMITED = Integer.MAX_VALUE;

    private final EngineSpec spec;
    private final AiOptions options;
    private long longestClock;

    InfoCommands(EngineSpec spec, AiOptions options) {
        this.spec = spec;
        this.options = options;
    }

    /** What can be set for a seat: all that the protocol has a key for, unless the engine's own options fix it. */
    static List<Option<?>> seatOptions(EngineSpec spec) {
        List<Option<?>> open = new ArrayList<>();
        if (!fixes(spec, "thread_num")) {
            open.add(AiOptions.threadsOption(MOST_THREADS));
        }
        if (!fixes(spec, "max_memory")) {
            open.add(AiOptions.hashOption((int) (TOURNAMENT_MEMORY >> 20), MOST_MEGABYTES));
        }
        return open;
    }

    private static boolean fixes(EngineSpec spec, String key) {
        return spec.options().stream().anyMatch(option -> option.split(" ", 2)[0].equalsIgnoreCase(key));
    }

    /** What a new process is told once. The user's options come last, and so prevail. */
    List<String> forProcess() {
        List<String> lines =
                new ArrayList<>(List.of("INFO max_memory " + options.memory().orElse(TOURNAMENT_MEMORY)));
        // This key is an extension, so an engine hears of it only when it matters.
        if (options.threads() > 1) {
            lines.add("INFO thread_num " + options.threads());
        }
        spec.options().forEach(option -> lines.add("INFO " + option));
        return lines;
    }

    /** The limits for one question. Rapfi forgets time_left when it hears the others, so that comes last. */
    List<String> forQuestion(Turn turn, Duration time) {
        OptionalLong clock = turn.budget().timeLeft().stream()
                .mapToLong(left -> millis(left.minus(turn.elapsed())))
                .findAny();
        longestClock = Math.max(
                longestClock, turn.budget().timeLeft().map(InfoCommands::millis).orElse(0L));
        return List.of(
                "INFO timeout_turn " + millis(time),
                "INFO timeout_match " + (clock.isPresent() ? longestClock : 0),
                "INFO time_left " + clock.orElse(UNLIMITED));
    }

    /** Never 0, which some engines take for no limit at all. */
    private static long millis(Duration time) {
        return Math.max(1, Math.min(time.toMillis(), UNLIMITED));
    }
}
