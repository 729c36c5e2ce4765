package gomoku.study.book;

import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.api.board.PositionKey;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Answers a seat's decision from a library. Swaps and counts are left to the seat's AI, since libraries hold moves. */
final class BookChoice {
    private BookChoice() {}

    static Optional<Action> of(Repertoire library, Turn turn, RandomGenerator chance) {
        Decision due = turn.decision();
        if (due.pointKind().isEmpty()) {
            return Optional.empty();
        }
        Action.Kind kind = due.pointKind().get();
        List<RepertoireMove> known = library.movesAt(turn.position());
        List<RepertoireMove> lawful = known.stream()
                .flatMap(move -> lawfulImage(move, kind, turn).stream())
                .toList();
        ToIntFunction<MoveVerdict> fault = verdict -> -verdict.advantage();
        if (kind == Action.Kind.PICK) {
            fault = MoveVerdict::advantage;
            if (lawful.size() < turn.state().offers().size()) {
                // An offer that the library lacks may be the worst of all, which only the AI can tell.
                lawful = lawful.stream()
                        .filter(move -> move.verdict() == MoveVerdict.LOSING)
                        .toList();
            }
        } else if (kind == Action.Kind.PLACE && !due.isOrdinary()) {
            // The other seat will choose a colour, and would take the side that wins.
            fault = verdict -> Math.abs(verdict.advantage());
        }
        return best(lawful, fault)
                .map(moves -> Action.at(kind, RepertoireMove.draw(moves, chance).point()));
    }

    private static Optional<List<RepertoireMove>> best(List<RepertoireMove> moves, ToIntFunction<MoveVerdict> fault) {
        return moves.stream()
                .collect(Collectors.groupingBy(move -> fault.applyAsInt(move.verdict())))
                .entrySet()
                .stream()
                .min(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue);
    }

    /** In a symmetrical position the move stands for its mirror images, of which only one may be on offer. */
    private static Optional<RepertoireMove> lawfulImage(RepertoireMove move, Action.Kind kind, Turn turn) {
        Map<Point, String> fouls = turn.referee().forbidden(turn.state());
        return PositionKey.of(turn.rules().id(), turn.position()).ownSymmetries().stream()
                .map(symmetry ->
                        symmetry.apply(move.point(), turn.state().board().size()))
                .filter(point -> !fouls.containsKey(point))
                .filter(point -> turn.referee()
                        .apply(turn.state(), Action.at(kind, point))
                        .isAccepted())
                .findFirst()
                .map(point -> new RepertoireMove(point, move.label(), move.verdict(), move.node(), move.key()));
    }
}
