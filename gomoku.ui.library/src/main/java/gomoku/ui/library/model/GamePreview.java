package gomoku.ui.library.model;

import gomoku.api.Ruling;
import gomoku.api.board.Position;
import gomoku.api.board.PositionKey;
import gomoku.api.board.Symmetry;
import gomoku.api.library.GameFilter;
import gomoku.api.library.LibraryGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.record.SetUp;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The line on the library's board, and the place in it: a game of the library, or moves that the user is trying.
 * Immutable.
 *
 * @param states the one after each node of the record's line
 * @param facts those of the game, unless this is a trial
 * @param left the game from which a trial set out, at the place where it did
 */
public record GamePreview(
        GameRecord record,
        List<GameState> states,
        int cursor,
        Optional<LibraryGame> facts,
        Optional<GamePreview> left) {
    /** A trial that stands in that position, with the moves that led there. */
    public static GamePreview of(BoardService boards, String ruleId, Position position) {
        int size = position.board().size();
        List<Node> line = new ArrayList<>();
        line.add(
                position.start().equals(Position.empty(size))
                        ? Node.EMPTY
                        : Node.EMPTY.withSetUp(SetUp.of(position.start())));
        position.moves()
                .forEach(
                        move -> line.add(Node.of(move.point().map(Action::place).orElse(Action.PASS), move.colour())));
        return atEnd(
                boards, GameRecord.builder(size, ruleId).root(Node.chain(line)).build(), Optional.empty());
    }

    /** A game, where it first has what the filter asks for, or else at its end. It is turned to match a position. */
    static GamePreview of(BoardService boards, GameRecord game, LibraryGame facts, GameFilter filter) {
        GamePreview whole = atEnd(boards, game, Optional.of(facts));
        if (filter.position().isEmpty()) {
            return filter.shape()
                    .map(shape -> whole.at(whole.firstWhere(
                            position -> shape.findOn(position.board()).isPresent())))
                    .orElse(whole);
        }
        Position wanted = filter.position().get();
        PositionKey key = PositionKey.of(game.ruleId(), wanted);
        GamePreview there = whole.at(whole.firstWhere(
                position -> PositionKey.of(game.ruleId(), position).equals(key)));
        return Symmetry.ALL.stream()
                .filter(turn -> turn.apply(there.state().board()).equals(wanted.board()))
                .findFirst()
                .filter(turn -> turn != Symmetry.IDENTITY && isBareLine(game))
                .map(turn ->
                        atEnd(boards, turned(game, turn), Optional.of(facts)).at(there.cursor))
                .orElse(there);
    }

    private static GamePreview atEnd(BoardService boards, GameRecord record, Optional<LibraryGame> facts) {
        Referee referee = refereeOf(boards, record);
        List<GameState> states =
                ReplayedLine.ofNodes(referee.start(), record.line(), referee).states();
        states = states.size() == 1 ? states : states.subList(1, states.size());
        return new GamePreview(record, states, states.size() - 1, facts, Optional.empty());
    }

    private int firstWhere(Predicate<Position> wanted) {
        return IntStream.range(0, states.size())
                .filter(step -> wanted.test(states.get(step).position()))
                .findFirst()
                .orElse(cursor);
    }

    /** A game with notes is left as it was played, since they may name points. */
    private static boolean isBareLine(GameRecord game) {
        List<Node> line = game.root().mainLine();
        return line.stream()
                        .allMatch(node -> node.children().size() < 2
                                && node.marks().isEmpty()
                                && node.setUp().isEmpty())
                && line.stream().skip(1).allMatch(node -> node.comment().isEmpty());
    }

    private static GameRecord turned(GameRecord game, Symmetry turn) {
        int size = game.size();
        List<Node> line = game.line().stream()
                .map(node -> node.action()
                        .flatMap(action ->
                                action.point().map(point -> Action.at(action.kind(), turn.apply(point, size))))
                        .map(action -> node.colour()
                                .map(colour -> Node.of(action, colour))
                                .orElseGet(() -> Node.of(action)))
                        .orElseGet(() -> node.withChildren(List.of())))
                .toList();
        return game.toBuilder()
                .root(Node.chain(line))
                .result(game.result()
                        .map(result -> result.withPoints(result.points().stream()
                                .map(point -> turn.apply(point, size))
                                .toList())))
                .build();
    }

    private static Referee refereeOf(BoardService boards, GameRecord record) {
        Ruling<Referee> referee = boards.referee(record.ruleId(), record.openingId(), record.size());
        return referee.isAccepted() ? referee.value() : boards.plainReferee(record.size());
    }

    /** The one for moves that are tried, to which no opening protocol applies. */
    public Referee referee(BoardService boards) {
        return refereeOf(
                boards, GameRecord.builder(record.size(), record.ruleId()).build());
    }

    public GameState state() {
        return states.get(cursor);
    }

    public Node node() {
        return record.line().get(cursor);
    }

    public boolean isAtEnd() {
        return cursor == states.size() - 1;
    }

    /** At that step, or at the nearer end. */
    public GamePreview at(int step) {
        return new GamePreview(record, states, Math.max(0, Math.min(step, states.size() - 1)), facts, left);
    }

    /** Follows the line if that is its next move, and else begins a trial. */
    public Ruling<GamePreview> play(BoardService boards, Action action) {
        Position here = state().position();
        for (int step = cursor + 1; step < states.size(); step++) {
            Position later = states.get(step).position();
            if (later.moveCount() > here.moveCount()) {
                if (later.lastMove()
                        .filter(move -> move.point().equals(action.point()))
                        .isPresent()) {
                    return Ruling.accepted(at(step));
                }
                break;
            }
        }
        return referee(boards).follow(state(), action, Optional.empty()).map(next -> {
            GamePreview trial = of(boards, record.ruleId(), next.position());
            return new GamePreview(
                    trial.record,
                    trial.states,
                    trial.cursor,
                    Optional.empty(),
                    facts.isPresent() ? Optional.of(this) : left);
        });
    }
}
