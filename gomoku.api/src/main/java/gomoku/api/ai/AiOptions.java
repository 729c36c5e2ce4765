package gomoku.api.ai;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a computer player may use of the machine, and where its chance comes from. */
public final class AiOptions {
    /** One thread, no seed, no memory figure and no pondering. */
    public static final AiOptions DEFAULT = new AiOptions(1, OptionalLong.empty(), OptionalLong.empty(), false);

    private final int threads;
    private final OptionalLong seed;
    private final OptionalLong memory;
    private final boolean ponder;

    private AiOptions(int threads, OptionalLong seed, OptionalLong memory, boolean ponder) {
        this.threads = threads;
        this.seed = seed;
        this.memory = memory;
        this.ponder = ponder;
    }

    /** Sets {@link #threads()}. Fewer than one counts as one. */
    public AiOptions withThreads(int count) {
        return new AiOptions(Math.max(1, count), seed, memory, ponder);
    }

    /** Sets {@link #seed()}. */
    public AiOptions withSeed(long value) {
        return new AiOptions(threads, OptionalLong.of(value), memory, ponder);
    }

    /** Sets {@link #memory()}. */
    public AiOptions withMemory(long bytes) {
        return new AiOptions(threads, seed, OptionalLong.of(bytes), ponder);
    }

    /** Sets {@link #ponder()}. */
    public AiOptions withPonder(boolean on) {
        return new AiOptions(threads, seed, memory, on);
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
                && ponder == that.ponder;
    }

    @Override
    public int hashCode() {
        return Objects.hash(threads, seed, memory, ponder);
    }
}
