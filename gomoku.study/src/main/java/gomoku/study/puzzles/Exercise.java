package gomoku.study.puzzles;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.picture.Diagram;
import gomoku.api.record.Mark;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import gomoku.api.text.Text;
import gomoku.api.ui.Scene;
import gomoku.study.RuledPosition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A position to print or to practise.
 *
 * @param caption where it comes from
 * @param comment what its author says of it, which may give the answer away
 * @param answer the moves of both sides; none for a plain diagram
 * @param wins whether the answer is a forced win
 */
public record Exercise(
        Text caption, RuledPosition start, List<Mark> marks, String comment, List<Point> answer, boolean wins) {
    public static Exercise of(Puzzle puzzle) {
        return new Exercise(puzzle.caption(), puzzle.start(), List.of(), "", puzzle.solution(), true);
    }

    /** The first exercise of each position. */
    static List<Exercise> distinct(List<Exercise> exercises) {
        Map<List<Object>, Exercise> first = new LinkedHashMap<>();
        for (Exercise exercise : exercises) {
            Position position = exercise.start().position();
            first.putIfAbsent(List.of(exercise.start().ruleId(), position.board(), position.toMove()), exercise);
        }
        return List.copyOf(first.values());
    }

    Exercise withComment(String other) {
        return new Exercise(caption, start, marks, other, answer, wins);
    }

    /** Only a forced win can be practised, since the solver judges the moves. */
    public Optional<Puzzle> puzzle() {
        return wins ? Optional.of(new Puzzle(caption, start, answer)) : Optional.empty();
    }

    /** With its answer, if it has one. That is always cropped, so that its numbers are large enough to read. */
    Diagram diagram(BoardService boards, boolean cropped) {
        Referee referee = start.refereeOrPlain(boards);
        Position position = start.position();
        String source = Stream.of(caption.toString(), referee.rules().name())
                .filter(words -> !words.isBlank())
                .collect(Collectors.joining(" · "));
        Diagram diagram;
        if (answer.isEmpty()) {
            String heading = position.outcome()
                    .map(Outcome::toString)
                    .orElseGet(() -> tr("{0} to play", position.toMove().title()));
            diagram = Diagram.of(scene(position).marks(marks).numberedFrom(0).build())
                    .withCaption(String.join("\n", heading, source, comment));
        } else {
            Position bare = Position.of(position.board(), position.toMove());
            String side = position.toMove().title();
            diagram = Diagram.of(scene(bare).marks(marks).build())
                    .withCaption((wins ? tr("{0} to play and win", side) : tr("{0} to play", side)) + "\n" + source)
                    .withAnswer(solution(bare, referee));
        }
        return cropped ? diagram.cropped() : diagram;
    }

    private Diagram solution(Position bare, Referee referee) {
        Optional<ForcedFoul> foul = ForcedFoul.in(referee, bare, answer);
        List<Point> line = foul.map(ForcedFoul::line).orElse(answer);
        Position end = new RuledPosition(start.ruleId(), bare).after(line, referee);
        String side = bare.toMove().title();
        String heading = wins ? tr("{0} wins with {1}", side, answer.get(0)) : tr("{0} plays {1}", side, answer.get(0));
        String moves = line.stream().map(Point::toString).collect(Collectors.joining(" "));
        return Diagram.of(scene(end)
                        .forbidden(foul.map(at -> Map.of(at.point(), at.name())).orElse(Map.of()))
                        .numberedFrom(0)
                        .build())
                .withCaption(String.join(
                        "\n", heading, moves, foul.map(ForcedFoul::sentence).orElse(""), comment))
                .cropped();
    }

    private Scene.Builder scene(Position position) {
        return Scene.builder(start.ruleId(), GameState.of(position));
    }
}
