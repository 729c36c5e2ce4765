package gomoku.study.analysis;

import gomoku.api.ai.AiOptions;
import gomoku.api.options.Options;
import gomoku.study.StudyOptions;
import gomoku.support.cli.AnalysisThreads;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** What the user allows the live analysis: its lines, threads and hash, and when it ends, if ever. */
public record AnalysisLimits(int lines, AiOptions aiOptions, Optional<Duration> time, OptionalLong nodes) {
    public static final AnalysisLimits USUAL = new AnalysisLimits(
            StudyOptions.LINES.defaultValue(), AiOptions.DEFAULT, Optional.empty(), OptionalLong.empty());

    private static final int MOST_AUTOMATIC_THREADS = 4;

    public static AnalysisLimits of(Options options) {
        int threads = options.get(AnalysisThreads.OPTION);
        int automatic = Math.min(MOST_AUTOMATIC_THREADS, Runtime.getRuntime().availableProcessors() / 2);
        AiOptions ai = AiOptions.DEFAULT.withThreads(threads > 0 ? threads : automatic);
        long megabytes = options.get(StudyOptions.HASH);
        int seconds = options.get(StudyOptions.SECONDS);
        long nodes = 1000L * options.get(StudyOptions.KILONODES);
        return new AnalysisLimits(
                options.get(StudyOptions.LINES),
                megabytes > 0 ? ai.withMemory(megabytes << 20) : ai,
                seconds > 0 ? Optional.of(Duration.ofSeconds(seconds)) : Optional.empty(),
                nodes > 0 ? OptionalLong.of(nodes) : OptionalLong.empty());
    }
}
