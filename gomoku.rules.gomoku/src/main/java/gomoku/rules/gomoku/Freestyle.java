package gomoku.rules.gomoku;

import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Five or more in a row wins. */
@Component(service = RuleSet.class)
public final class Freestyle extends LineGame {
    private static final Text DETAILS = Text.of("""
                    The first to make an unbroken row of five or more stones wins. No move is forbidden to either \
                    side. This favours Black, so strong players add an opening rule such as Swap2.""");

    public Freestyle() {
        super(
                "freestyle",
                Text.of("Freestyle"),
                Text.of("Five or more stones in a row win."),
                DETAILS,
                LineRules.inARow(5));
    }
}
