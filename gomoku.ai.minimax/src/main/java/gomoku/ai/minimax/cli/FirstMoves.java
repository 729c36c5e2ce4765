package gomoku.ai.minimax.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs.Input;
import gomoku.api.cli.UsageException;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The first moves that {@code --only} and {@code --exclude} leave to a search. */
record FirstMoves(List<Point> only, List<Point> excluded) {
    static FirstMoves of(Invocation call) throws UsageException {
        return new FirstMoves(points(call, "only"), points(call, "exclude"));
    }

    private static List<Point> points(Invocation call, String option) throws UsageException {
        List<Point> points = new ArrayList<>();
        for (String text : call.values(option)) {
            Ruling<List<Action>> read = MoveList.parse(text);
            if (read.isRefused()
                    || read.value().isEmpty()
                    || read.value().stream().anyMatch(action -> action.point().isEmpty())) {
                throw new UsageException(tr("--{0} takes points such as h8,i9, not \"{1}\".", option, text));
            }
            read.value().forEach(action -> action.point().ifPresent(points::add));
        }
        return points;
    }

    /** The points to search among, where none means all. Of moves that lead to the same position, one is enough. */
    Ruling<List<Point>> in(Input input, int lines) {
        Position position = input.state().position();
        Board board = position.board();
        for (Point point : Stream.concat(only.stream(), excluded.stream()).toList()) {
            if (!board.contains(point)) {
                return Ruling.refused(tr("{0} is off the board.", point));
            }
        }
        List<Point> allowed = board.vacantPoints().stream()
                .filter(point -> (only.isEmpty() || only.contains(point)) && !excluded.contains(point))
                .toList();
        if (allowed.isEmpty()) {
            return Ruling.refused(tr("--only and --exclude leave no vacant point to analyse."));
        }
        List<Point> wanted =
                lines == 1 ? allowed : DistinctMoves.of(input.referee().rules(), position, allowed);
        return Ruling.accepted(wanted.size() == board.vacantPoints().size() ? List.of() : wanted);
    }
}
