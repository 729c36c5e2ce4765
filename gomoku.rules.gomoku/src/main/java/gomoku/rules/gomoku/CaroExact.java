package gomoku.rules.gomoku;

import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Caro in which an overline does not win: Gomocup's rule 9. */
@Component(service = RuleSet.class)
public final class CaroExact extends LineGame {
    private static final Text DETAILS = Text.of("""
                    The first to make an unbroken row of exactly five wins, unless the opponent's stones touch both \
                    its ends. The edge of the board is not a block, and neither is a stone one point further away. A \
                    row of six or more does not win.""");

    public CaroExact() {
        super(
                "caro-exact",
                Text.of("Caro, exactly five"),
                Text.of(
                        "Exactly five in a row win, unless the opponent's stones touch both ends. Six or more do not win."),
                DETAILS,
                LineRules.inARow(5).withBlockedEndsSpoiling().withOverline(LineRules.Overline.IGNORED));
    }
}
