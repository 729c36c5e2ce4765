package gomoku.rules.gomoku;

import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Caro in which an overline wins: Gomocup's rule 8. */
@Component(service = RuleSet.class)
public final class Caro extends LineGame {
    private static final Text DETAILS = Text.of("""
                    The first to make an unbroken row of five wins, unless the opponent's stones touch both its \
                    ends. The edge of the board is not a block, and neither is a stone one point further away. A row \
                    of six or more wins even if both ends are blocked.""");

    public Caro() {
        super(
                "caro",
                Text.of("Caro"),
                Text.of("Five in a row win unless the opponent's stones touch both ends. Six or more always win."),
                DETAILS,
                LineRules.inARow(5).withBlockedEndsSpoiling());
    }
}
