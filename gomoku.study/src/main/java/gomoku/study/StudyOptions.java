package gomoku.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.study.Reviewer;
import gomoku.api.text.Text;
import gomoku.support.cli.AnalysisThreads;
import java.time.Duration;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The study's page of the preferences. */
@Component
public final class StudyOptions implements OptionProvider {
    /** The time for a move in a thorough review. A quick one has {@link #REVIEW_MILLIS}. */
    public static final Duration THOROUGH_TIME = Duration.ofSeconds(3);

    public static final Option<Integer> THRESHOLD = Option.number(
                    "study.threshold", Text.of("Mistake from %"), Reviewer.USUAL_THRESHOLD, 1, 100)
            .withExplanation(
                    Text.of("How far the win rate must fall, in percentage points, for a move to be a mistake."));
    public static final Option<Integer> REVIEW_MILLIS = Option.number(
                    "study.review-millis",
                    Text.of("Review time (ms)"),
                    (int) Reviewer.USUAL_TIME.toMillis(),
                    10,
                    60_000)
            .withExplanation(
                    Text.of("A quick review's time for a move. Where the game turned, it takes many times that."));
    public static final Option<String> ANALYST = Option.text("study.analyst", Text.of("Analyse with"), "")
            .withExplanation(Text.of("An AI's id, or nothing for the strongest. The Tools menu lists them by name."));

    public static final Option<Integer> LINES = Option.number("study.lines", Text.of("Analysed lines"), 3, 1, 12)
            .withExplanation(Text.of("How many of the best moves to show. Mirror images count once."));
    public static final Option<Integer> HASH = Option.number("study.hash", Text.of("Analysis hash (MB)"), 0, 0, 65_536)
            .withExplanation(Text.of("Long analysis gains from more. 0 leaves it to the AI."));
    public static final Option<Integer> SECONDS = Option.number(
                    "study.seconds", Text.of("Analysis time (seconds)"), 0, 0, 1_000_000)
            .withExplanation(Text.of("The analysis of a position ends there. 0 is no limit."));
    public static final Option<Integer> KILONODES = Option.number(
                    "study.kilonodes", Text.of("Analysis nodes (thousands)"), 0, 0, 1_000_000_000)
            .withExplanation(Text.of("The analysis of a position ends there. 0 is no limit."));
    public static final Option<Boolean> SHOW_RESULTS = Option.toggle(
                    "study.show-results", Text.of("Show remembered results"), true)
            .withExplanation(Text.of("Proved and imported results stay on the board while the analysis is off."));
    public static final Option<Integer> PROOF_SECONDS = Option.number(
                    "study.proof-seconds", Text.of("Proving time (seconds)"), 2, 1, 3600)
            .withExplanation(Text.of("How long a proof thinks about each position."));

    @Override
    public String title() {
        return tr("Study");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                THRESHOLD,
                REVIEW_MILLIS,
                ANALYST,
                LINES,
                AnalysisThreads.OPTION,
                HASH,
                SECONDS,
                KILONODES,
                SHOW_RESULTS,
                PROOF_SECONDS);
    }

    @Override
    public int order() {
        return 300;
    }
}
