package gomoku.support.cli;

import gomoku.api.options.Option;
import gomoku.api.text.Text;

/** The study's option that the window's {@code --threads} overrides. */
public final class AnalysisThreads {
    public static final int MOST = 64;

    public static final Option<Integer> OPTION = Option.number("study.threads", Text.of("Analysis threads"), 0, 0, MOST)
            .withExplanation(Text.of("0 takes half of the processor's cores, up to four."));

    private AnalysisThreads() {}
}
