package gomoku.ai.minimax.eval;

import gomoku.ai.minimax.board.Rules;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.RuleSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The evaluations compiled so far, which all players and commands share. They hold nothing of a plug-in's. */
public final class Evaluations {
    private static final Map<Rules, Evaluation> COMPILED = new ConcurrentHashMap<>();

    private Evaluations() {}

    /** Whether the rule set has a description that tables can express. */
    public static boolean existFor(RuleSet ruleSet) {
        return tableRules(ruleSet).isPresent();
    }

    public static Optional<Evaluation> of(RuleSet ruleSet) {
        return tableRules(ruleSet).map(Evaluations::of);
    }

    public static Evaluation of(Rules rules) {
        return COMPILED.computeIfAbsent(rules, Evaluation::new);
    }

    private static Optional<Rules> tableRules(RuleSet ruleSet) {
        return FoulRules.of(ruleSet).map(Rules::of).filter(Rules::fitTables);
    }
}
