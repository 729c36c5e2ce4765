package gomoku.lab.selfplay;

import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.api.board.Colour;
import gomoku.api.rules.LineRules;
import java.util.stream.Stream;

/** The rules that the engine is trained for. */
public enum Variant {
    FREESTYLE,
    STANDARD,
    RENJU,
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
        return Rules.of(
                switch (this) {
                    case FREESTYLE -> five;
                    case STANDARD -> five.withOverline(LineRules.Overline.IGNORED);
                    case RENJU ->
                        five.withOverline(Colour.BLACK, LineRules.Overline.FOUL).withDoublesAsFouls(Colour.BLACK);
                    case CARO -> five.withBlockedEndsSpoiling();
                    case CARO_EXACT -> five.withBlockedEndsSpoiling().withOverline(LineRules.Overline.IGNORED);
                });
    }

    /** How many sets of weights it takes: one serves both colours where they are treated alike. */
    public int sides() {
        return this == RENJU ? 2 : 1;
    }
}
