package gomoku.ai.minimax;

import gomoku.ai.minimax.eval.Evaluations;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.Solver;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

/** The threat solver as a service, for the study board and the review. */
@Component(service = Solver.class)
public final class SolverService implements Solver {
    private static final Finding UNKNOWN = new Finding(Verdict.UNKNOWN, List.of());

    @Override
    public boolean supports(RuleSet rules) {
        return Evaluations.existFor(rules);
    }

    @Override
    public Finding attack(RuleSet rules, Position position, Means means, BooleanSupplier stop) {
        return inquire(rules, position, stop, inquiry -> inquiry.attack(means));
    }

    @Override
    public Finding defend(RuleSet rules, Position position, BooleanSupplier stop) {
        return inquire(rules, position, stop, SolverQuery::defend);
    }

    private static Finding inquire(
            RuleSet rules, Position position, BooleanSupplier stop, Function<SolverQuery, Finding> question) {
        if (position.outcome().isPresent() || position.board().isFull()) {
            return new Finding(Verdict.NONE, List.of());
        }
        return Evaluations.of(rules)
                .map(evaluation -> question.apply(new SolverQuery(evaluation, position, stop)))
                .orElse(UNKNOWN);
    }
}
