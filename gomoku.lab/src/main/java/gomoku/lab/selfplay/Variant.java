package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.api.board.Colour;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import java.util.stream.Stream;

/** The rules that the engine is trained for. */
public enum Variant {
    FREESTYLE,
    STANDARD,
    RENJU,
    OMOK,
    CARO,
    CARO_EXACT;

    public static Variant named(String name) {
        return Stream.of(values())
                .filter(variant -> variant.name().equalsIgnoreCase(name.replace('-', '_')))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("There is no rule " + name + "."));
    }

    public static Variant of(Evaluation evaluation) {
        return Stream.of(values())
                .filter(variant -> variant.rules().equals(evaluation.patterns().rules()))
                .findAny()
                .orElseThrow();
    }

    public Rules rules() {
        LineRules five = LineRules.inARow(5);
        LineRules exactlyFive = five.withOverline(LineRules.Overline.IGNORED);
        return switch (this) {
            case FREESTYLE -> Rules.of(five);
            case STANDARD -> Rules.of(exactlyFive);
            case RENJU ->
                Rules.of(
                        five.withOverline(Colour.BLACK, LineRules.Overline.FOUL).withDoublesAsFouls(Colour.BLACK));
            case OMOK -> Rules.of(FoulRules.of(exactlyFive).with(Foul.DOUBLE_THREE));
            case CARO -> Rules.of(five.withBlockedEndsSpoiling());
            case CARO_EXACT -> Rules.of(exactlyFive.withBlockedEndsSpoiling());
        };
    }

    /** How many sets of weights it takes: one serves both colours where they are treated alike. */
    public int sides() {
        return this == RENJU ? 2 : 1;
    }
}
