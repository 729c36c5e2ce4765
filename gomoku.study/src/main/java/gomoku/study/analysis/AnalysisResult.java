package gomoku.study.analysis;

import gomoku.api.ai.Thought;
import gomoku.api.rules.Action;
import java.util.List;
import java.util.Optional;

/**
 * What an AI made of a position.
 *
 * @param choice what it would do
 * @param lines its last word on each line, by rank; none if it only moves
 */
public record AnalysisResult(Action choice, List<Thought> lines) {
    public Optional<Thought> best() {
        return lines.stream().findFirst();
    }
}
