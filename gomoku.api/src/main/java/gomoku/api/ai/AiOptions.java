package gomoku.api.ai;

import gomoku.api.Ruling;
import gomoku.api.options.Option;
import gomoku.api.text.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a computer player may use of the machine, where its chance comes from, and how its own options are set. */
public final class AiOptions {
    /** One thread, no seed, no memory figure and no pondering. */
    public static final AiOptions DEFAULT =
            new AiOptions(1, OptionalLong.empty(), OptionalLong.empty(), false, Map.of());

    private static final String THREADS = "threads";
    private static final String HASH = "hash";
    private static final String PONDER = "ponder";
    private static final int MEGABYTE = 1 << 20;

    private final int threads;
    private final OptionalLong seed;
    private final OptionalLong memory;
    private final boolean ponder;
    private final Map<String, String> values;

    private AiOptions(int threads, OptionalLong seed, OptionalLong memory, boolean ponder, Map<String, String> values) {
        this.threads = threads;
        this.seed = seed;
        this.memory = memory;
        this.ponder = ponder;
        this.values = values;
    }

    /** The option "threads", for a player that heeds {@link #threads()} to declare. */
    public static Option<Integer> threadsOption(int most) {
        return Option.number(THREADS, Text.of("Threads"), 1, 1, most)
                .withExplanation(Text.of("How many processor cores the search may use."));
    }

    /** The option "hash", in megabytes, for a player that heeds {@link #memory()} to declare. */
    public static Option<Integer> hashOption(int usual, int most) {
        return Option.number(HASH, Text.of("Hash size (MB)"), usual, 1, most)
                .withExplanation(
                        Text.of("Memory for positions that were searched before. Long thinking gains from more."));
    }

    /** The option "ponder", for a player that implements {@link AiPlayer#ponder} to declare. */
    public static Option<Boolean> ponderOption() {
        return Option.toggle(PONDER, Text.of("Pondering"), false)
                .withExplanation(Text.of("Goes on thinking during the opponent's turn."));
    }

    /** Sets {@link #threads()}. Fewer than one counts as one. */
    public AiOptions withThreads(int count) {
        return new AiOptions(Math.max(1, count), seed, memory, ponder, values);
    }

    /** Sets {@link #seed()}. */
    public AiOptions withSeed(long value) {
        return new AiOptions(threads, OptionalLong.of(value), memory, ponder, values);
    }

    /** Sets {@link #memory()}. */
    public AiOptions withMemory(long bytes) {
        return new AiOptions(threads, seed, OptionalLong.of(bytes), ponder, values);
    }

    /** Sets {@link #ponder()}. */
    public AiOptions withPonder(boolean on) {
        return new AiOptions(threads, seed, memory, on, values);
    }

    /**
     * Adds the values of declared options, as text by key. Those of "threads", "hash" and "ponder" set {@link
     * #threads()}, {@link #memory()} and {@link #ponder()}, unless they make no sense.
     */
    public AiOptions withValues(Map<String, String> more) {
        Map<String, String> own = new HashMap<>(values);
        own.putAll(more);
        Optional<Integer> count = take(own, threadsOption(Integer.MAX_VALUE));
        Optional<Integer> megabytes = take(own, hashOption(1, Integer.MAX_VALUE));
        Optional<Boolean> on = take(own, ponderOption());
        return new AiOptions(
                count.orElse(threads),
                seed,
                megabytes.map(size -> OptionalLong.of((long) size * MEGABYTE)).orElse(memory),
                on.orElse(ponder),
                Map.copyOf(own));
    }

    private static <T> Optional<T> take(Map<String, String> values, Option<T> option) {
        return Optional.ofNullable(values.remove(option.key()))
                .map(option::parse)
                .filter(Ruling::isAccepted)
                .map(Ruling::value);
    }

    /** The value of one of the {@link AiProvider#declaredOptions()}; its default if none was given that it accepts. */
    public <T> T get(Option<T> option) {
        return option.read(
                switch (option.key()) {
                    case THREADS -> Optional.of(String.valueOf(threads));
                    case HASH ->
                        memory.stream()
                                .mapToObj(bytes -> String.valueOf(bytes / MEGABYTE))
                                .findAny();
                    case PONDER -> Optional.of(String.valueOf(ponder));
                    default -> Optional.ofNullable(values.get(option.key()));
                });
    }

    /** The values that were given for the player's own options, as text by key. A player uses {@link #get}. */
    public Map<String, String> values() {
        return values;
    }

    /** How many threads may search at once, the player's own included. */
    public int threads() {
        return threads;
    }

    /** Makes play repeatable. Without it, play should vary from game to game. */
    public OptionalLong seed() {
        return seed;
    }

    /** The bytes that the player may use for its tables. Without it, a modest amount. */
    public OptionalLong memory() {
        return memory;
    }

    /** Whether to think on the opponent's time. */
    public boolean ponder() {
        return ponder;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AiOptions that
                && threads == that.threads
                && seed.equals(that.seed)
                && memory.equals(that.memory)
                && ponder == that.ponder
                && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(threads, seed, memory, ponder, values);
    }
}
