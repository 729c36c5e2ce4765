package gomoku.gomocup.brain;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.gomocup.protocol.ProtocolLine;
import gomoku.gomocup.protocol.RuleNumber;
import java.util.Optional;

/** Finds the installed rule set that the manager's rule number describes. */
final class RuleResolver {
    private static final long CONTINUOUS_OR_YIXIN_RENJU = 2;

    private final Catalog catalog;
    private final BoardService boards;
    private final InfoSettings info;
    private final String defaultRuleId;
    private boolean yixin;

    RuleResolver(Catalog catalog, BoardService boards, InfoSettings info, String defaultRuleId) {
        this.catalog = catalog;
        this.boards = boards;
        this.info = info;
        this.defaultRuleId = defaultRuleId;
    }

    /** Notes that the manager speaks the Yixin dialect, in which rule 2 is renju and not the continuous game. */
    void speakYixin() {
        yixin = true;
    }

    Referee referee(int size) throws CommandException {
        return referee(size, Optional.empty());
    }

    Referee referee(int size, Optional<String> openingId) throws CommandException {
        Optional<String> rule = info.rule();
        String ruleId = rule.isPresent() ? idOf(numberOf(rule.get()), size) : defaultRuleId;
        return CommandException.unlessAccepted(boards.referee(ruleId, openingId, size));
    }

    private RuleNumber numberOf(String text) throws CommandException {
        long value = InfoSettings.number(text).orElse(-1);
        if (value == CONTINUOUS_OR_YIXIN_RENJU && yixin) {
            return RuleNumber.RENJU;
        }
        return RuleNumber.withValue(value)
                .orElseThrow(() -> new CommandException(
                        "Rule " + ProtocolLine.excerpt(text) + " is not supported. The rules are 0, 1, 4, 8 and 9."));
    }

    private String idOf(RuleNumber rule, int size) throws CommandException {
        for (Catalog.Entry entry : catalog.ruleSets()) {
            Ruling<Referee> referee = boards.referee(entry.id(), size);
            if (referee.isAccepted() && RuleNumber.of(referee.value().rules()).equals(Optional.of(rule))) {
                return entry.id();
            }
        }
        throw new CommandException(
                "No installed rule set plays rule " + rule.value() + " on " + size + "x" + size + ".");
    }
}
