package gomoku.study;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A position under a rule set: all that analysis needs to know. */
public record RuledPosition(String ruleId, Position position) {
    public int size() {
        return position.board().size();
    }

    /** A referee with no opening protocol. */
    public Ruling<Referee> referee(BoardService boards) {
        return boards.referee(ruleId, size());
    }

    /** The same, or one that knows no rules while the rule set is missing. */
    public Referee refereeOrPlain(BoardService boards) {
        Ruling<Referee> referee = referee(boards);
        return referee.isAccepted() ? referee.value() : boards.plainReferee(size());
    }

    /** A record of the set-up stones and moves that lead here. */
    public GameRecord record() {
        Position start = position.start();
        Node root = start.equals(Position.empty(size())) ? Node.EMPTY : Node.EMPTY.withSetUp(SetUp.of(start));
        Stream<Node> moves = position.moves().stream()
                .map(move -> Node.of(move.point().map(Action::place).orElse(Action.PASS), move.colour()));
        return GameRecord.builder(size(), ruleId)
                .root(Node.chain(Stream.concat(Stream.of(root), moves).toList()))
                .build();
    }

    /** The vacant points that are no fouls. */
    public static List<Point> lawfulMoves(Referee referee, Position position) {
        Set<Point> fouls = referee.forbidden(GameState.of(position)).keySet();
        return position.board().vacantPoints().stream()
                .filter(point -> !fouls.contains(point))
                .toList();
    }

    /** The position after as many of these moves as can be played. */
    public Position after(List<Point> line, Referee referee) {
        List<GameState> states = ReplayedLine.ofActions(
                        GameState.of(position), line.stream().map(Action::place).toList(), referee)
                .states();
        return states.get(states.size() - 1).position();
    }
}
