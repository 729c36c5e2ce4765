package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.text.Text;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The theme, and what is drawn on the board and beside it. */
@Component
public final class WindowOptions implements OptionProvider {
    public static final String SYSTEM = "system";
    public static final String LIGHT = "light";
    public static final String DARK = "dark";

    public static final Option<String> THEME = Option.choice(
            "window.theme",
            Text.of("Theme"),
            SYSTEM,
            List.of(
                    new Option.Choice(SYSTEM, Text.of("As the system")),
                    new Option.Choice(LIGHT, Text.of("Light")),
                    new Option.Choice(DARK, Text.of("Dark"))));
    public static final Option<Boolean> COORDINATES = Option.toggle("window.coordinates", Text.of("Coordinates"), true)
            .withExplanation(Text.of("Letters and numbers along the edges of the board."));
    public static final Option<Boolean> MOVE_NUMBERS = Option.toggle(
                    "window.moveNumbers", Text.of("Move numbers"), false)
            .withExplanation(Text.of("Each stone shows when it was played."));
    public static final Option<Boolean> FORBIDDEN_POINTS = Option.toggle(
                    "window.forbiddenPoints", Text.of("Forbidden points"), true)
            .withExplanation(Text.of("Marks the points where the rules forbid a move, as renju and omok do."));
    public static final Option<Boolean> THINKING = Option.toggle("window.thinking", Text.of("Computer's view"), false)
            .withExplanation(Text.of("How the computer rates the game, and the line that it expects."));

    public static final Option<Boolean> REDUCED_MOTION = Option.toggle(
                    "window.reducedMotion", Text.of("Reduce motion"), false)
            .withExplanation(Text.of("Stones and the winning line appear at once, without animation."));

    @Override
    public String title() {
        return tr("Appearance");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(THEME, COORDINATES, MOVE_NUMBERS, FORBIDDEN_POINTS, THINKING, REDUCED_MOTION);
    }

    @Override
    public int order() {
        return 100;
    }
}
