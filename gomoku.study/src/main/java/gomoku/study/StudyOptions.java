package gomoku.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.study.Reviewer;
import gomoku.api.text.Text;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The study's page of the preferences. */
@Component
public final class StudyOptions implements OptionProvider {
    public static final Option<Integer> THRESHOLD = Option.number(
                    "study.threshold", Text.of("Mistake from %"), Reviewer.USUAL_THRESHOLD, 1, 100)
            .withExplanation(
                    Text.of("How far the win rate must fall, in percentage points, for a move to be a mistake."));
    public static final Option<String> ANALYST = Option.text("study.analyst", Text.of("Analyse with"), "")
            .withExplanation(Text.of("An AI's id, or nothing for the strongest. The Tools menu lists them by name."));

    @Override
    public String title() {
        return tr("Study");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(THRESHOLD, ANALYST);
    }

    @Override
    public int order() {
        return 300;
    }
}
