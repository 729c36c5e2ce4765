package gomoku.api.format;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What the user has said about a file that is to be read, and how to follow and stop the reading. */
public final class ReadOptions {
    /** Takes the rule and the size from the file, and else assumes freestyle on 15x15. */
    public static final ReadOptions DEFAULTS =
            new ReadOptions(null, false, "freestyle", OptionalInt.empty(), 15, fraction -> {}, () -> false, null);

    private final @Nullable String rule;
    private final boolean merging;
    private final String assumedRule;
    private final OptionalInt size;
    private final int assumedSize;
    private final DoubleConsumer progress;
    private final BooleanSupplier cancelled;
    private final @Nullable Consumer<String> skipped;

    private ReadOptions(
            @Nullable String rule,
            boolean merging,
            String assumedRule,
            OptionalInt size,
            int assumedSize,
            DoubleConsumer progress,
            BooleanSupplier cancelled,
            @Nullable Consumer<String> skipped) {
        this.rule = rule;
        this.merging = merging;
        this.assumedRule = assumedRule;
        this.size = size;
        this.assumedSize = assumedSize;
        this.progress = progress;
        this.cancelled = cancelled;
        this.skipped = skipped;
    }

    /** The rule that the user named. It holds whatever the file says. */
    public ReadOptions withRule(String id) {
        return new ReadOptions(id, false, assumedRule, size, assumedSize, progress, cancelled, skipped);
    }

    /** The conditions of a game that the file is merged into. Its rule holds as if the user had named it. */
    public ReadOptions mergingInto(String ruleId, int lines) {
        return new ReadOptions(ruleId, true, ruleId, size, lines, progress, cancelled, skipped);
    }

    /** The size that the user named. It holds where the format has no size of its own. */
    public ReadOptions withSize(int lines) {
        return new ReadOptions(
                rule, merging, assumedRule, OptionalInt.of(lines), assumedSize, progress, cancelled, skipped);
    }

    /** What to assume when neither the user nor the file says, such as the conditions of the game that is open. */
    public ReadOptions assuming(String ruleId, int lines) {
        return new ReadOptions(rule, merging, ruleId, size, lines, progress, cancelled, skipped);
    }

    /** The listener hears the part done, from 0 to 1, on the reading thread and at most about a hundred times. */
    public ReadOptions withProgress(DoubleConsumer listener) {
        return new ReadOptions(rule, merging, assumedRule, size, assumedSize, listener, cancelled, skipped);
    }

    /** Reading stops soon after this turns true, or after the reading thread is interrupted. */
    public ReadOptions cancelledWhen(BooleanSupplier condition) {
        return new ReadOptions(rule, merging, assumedRule, size, assumedSize, progress, condition, skipped);
    }

    /** The listener hears of each file of an archive that gives no game, by name and cause, in place of a warning. */
    public ReadOptions withSkipped(Consumer<String> listener) {
        return new ReadOptions(rule, merging, assumedRule, size, assumedSize, progress, cancelled, listener);
    }

    /** Hears of the files of an archive that give no game, if anything does. */
    public Optional<Consumer<String>> skipped() {
        return Optional.ofNullable(skipped);
    }

    /** The rule set's id, if the user named one. */
    public Optional<String> rule() {
        return Optional.ofNullable(rule);
    }

    /** Whether {@link #rule()} is that of a game that the file is merged into. */
    public boolean isMerging() {
        return merging;
    }

    /** The rule set's id when neither the user nor the file names one. */
    public String assumedRule() {
        return assumedRule;
    }

    /** The board's size, if the user named one. */
    public OptionalInt size() {
        return size;
    }

    /** The board's size when neither the user nor the file gives one. */
    public int assumedSize() {
        return assumedSize;
    }

    /** Hears the part done, from 0 to 1. */
    public DoubleConsumer progress() {
        return progress;
    }

    /** Whether the reading should stop now. */
    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }
}
