package gomoku.coach;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.text.Text;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Whether the coach warns. */
@Component
public final class CoachOptions implements OptionProvider {
    static final Option<Boolean> WARNINGS = Option.toggle("coach.warnings", Text.of("Warn me"), false)
            .withExplanation(Text.of("The coach stops you before a move that ignores a four or an open three."));

    @Override
    public String title() {
        return tr("Coach");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(WARNINGS);
    }

    @Override
    public int order() {
        return 250;
    }
}
