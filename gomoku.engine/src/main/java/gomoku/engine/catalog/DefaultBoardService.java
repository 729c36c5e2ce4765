package gomoku.engine.catalog;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Appoints referees from the installed rule sets and openings. It is registered as well as {@link SharedBoardService},
 * with no ranking and under its name of release 1.0, for the plug-ins whose target filters pick it by either.
 */
@Component(name = "gomoku.engine.catalog.Boards", property = ServiceChain.BUILT_IN)
public final class DefaultBoardService implements BoardService {
    private static final List<Integer> PRESETS = List.of(15, 19);

    private final InstalledServices installed;

    @Activate
    public DefaultBoardService(@Reference InstalledServices installed) {
        this.installed = installed;
    }

    @Override
    public List<Integer> presetSizes() {
        return PRESETS;
    }

    @Override
    public Ruling<Referee> referee(String ruleId, Optional<String> openingId, int size) {
        if (size < Board.MIN_SIZE || size > Board.MAX_SIZE) {
            return Ruling.refused(
                    Text.of("The board size must be from {0} to {1}, not {2}.", Board.MIN_SIZE, Board.MAX_SIZE, size));
        }
        return installed.ruleSets().findUsable(ruleId).flatMap(rules -> {
            if (!rules.guard().orElse(false, () -> rules.service().supportsSize(size))) {
                return Ruling.refused(rules.quarantine()
                        .orElseGet(() -> Text.of("{0} cannot be played on {1}x{1}.", rules.name(), size)));
            }
            return openingId.isEmpty()
                    ? Ruling.accepted(new RuleReferee(rules, Optional.empty(), size))
                    : installed.openings().find(openingId.get()).flatMap(opening -> join(rules, opening, size));
        });
    }

    @Override
    public Referee plainReferee(int size) {
        return new PlainReferee(size);
    }

    private static Ruling<Referee> join(Registration<RuleSet> rules, Registration<OpeningProtocol> opening, int size) {
        return objection(opening, rules, size)
                .map(Ruling::<Referee>refused)
                .orElseGet(() -> Ruling.accepted(new RuleReferee(rules, Optional.of(opening), size)));
    }

    static Optional<Text> objection(Registration<OpeningProtocol> opening, Registration<RuleSet> rules, int size) {
        return opening.guard().orElse(false, () -> opening.service().suits(rules.service(), size))
                ? Optional.empty()
                : opening.quarantine()
                        .or(() -> Optional.of(Text.of(
                                "The opening {0} does not suit {1} on {2}x{2}.", opening.name(), rules.name(), size)));
    }
}
