package gomoku.study.analysis;

import gomoku.api.ai.Thought;
import gomoku.api.board.Position;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import gomoku.study.memory.Valuations;
import java.util.List;
import java.util.Optional;

/** Lines as the user sees them: one that forces a foul ends at its last four, and the best one's foul is named. */
record ShownLines(List<Thought> lines, Optional<ForcedFoul> foul) {
    static final ShownLines NONE = new ShownLines(List.of(), Optional.empty());

    static ShownLines of(Referee referee, Position position, List<Thought> lines) {
        return new ShownLines(
                lines.stream()
                        .map(line -> foulOf(referee, position, line)
                                .filter(foul -> !foul.line().isEmpty())
                                .map(foul -> Valuations.copy(line, foul.line()).build())
                                .orElse(line))
                        .toList(),
                lines.stream().findFirst().flatMap(best -> foulOf(referee, position, best)));
    }

    private static Optional<ForcedFoul> foulOf(Referee referee, Position position, Thought line) {
        return line.winIn().isPresent() ? ForcedFoul.in(referee, position, line.line()) : Optional.empty();
    }
}
