package gomoku.rules.gomoku;

import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import org.osgi.service.component.annotations.Component;

/** Exactly five in a row wins. */
@Component(service = RuleSet.class)
public final class Standard extends LineGame {
    private static final Text DETAILS = Text.of("""
                    The first to make an unbroken row of exactly five stones wins. A row of six or more, an \
                    overline, may be played by either side, but does not win, and the game goes on. No move is \
                    forbidden.""");

    public Standard() {
        super(
                "standard",
                Text.of("Standard"),
                Text.of("Exactly five stones in a row win. Six or more may be played, but do not win."),
                DETAILS,
                LineRules.inARow(5).withOverline(LineRules.Overline.IGNORED));
    }
}
