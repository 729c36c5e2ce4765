package gomoku.ai.minimax;

import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.solver.DefenceSearch;
import gomoku.api.ai.AiOptions;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.Solver;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

/** The threat solver as a service, for the study board and the review. */
@Component(service = Solver.class)
public final class SolverService implements Solver {
    private static final Finding NONE = new Finding(Verdict.NONE, List.of());
    private static final Finding UNKNOWN = new Finding(Verdict.UNKNOWN, List.of());

    @Override
    public boolean supports(RuleSet rules) {
        return Evaluations.existFor(rules);
    }

    @Override
    public Finding attack(RuleSet rules, Position position, Means means, BooleanSupplier stop) {
        return ask(rules, position, stop, query -> query.attack(means));
    }

    @Override
    public Finding defend(RuleSet rules, Position position, BooleanSupplier stop) {
        return ask(rules, position, stop, SolverQuery::defend);
    }

    @Override
    public DefenceList defences(RuleSet rules, Position position, Means means, BooleanSupplier stop) {
        Optional<Evaluation> evaluation = Evaluations.of(rules);
        if (evaluation.isEmpty() || isOver(position)) {
            return new DefenceList(isOver(position) ? NONE : UNKNOWN, List.of(), List.of(), List.of());
        }
        var board = new PatternBoard(position.board().size(), evaluation.get().patterns());
        board.load(Histories.of(position));
        return new DefenceSearch(board, evaluation.get(), Searchers.memory(AiOptions.DEFAULT), means, stop).replies();
    }

    private static boolean isOver(Position position) {
        return position.outcome().isPresent() || position.board().isFull();
    }

    private static Finding ask(
            RuleSet rules, Position position, BooleanSupplier stop, Function<SolverQuery, Finding> question) {
        if (isOver(position)) {
            return NONE;
        }
        return Evaluations.of(rules)
                .map(evaluation -> question.apply(new SolverQuery(evaluation, position, stop)))
                .orElse(UNKNOWN);
    }
}
