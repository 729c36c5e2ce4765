package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Plays random games under one rule set, and holds each step against what {@link RuleSet} promises. */
final class RuleChecks {
    private static final int GAMES_A_SIZE = 6;

    /** A game with more moves than this for each point of the board is taken never to end. */
    private static final int MOST_MOVES_A_POINT = 10;

    private final RuleSet rules;
    private final VerifyOptions options;
    private int moves;

    RuleChecks(RuleSet rules, VerifyOptions options) {
        this.rules = rules;
        this.options = options;
    }

    Finding run() {
        List<Integer> sizes = options.sizes(rules::supportsSize);
        if (sizes.isEmpty()) {
            String fix = tr("Return true from supportsSize() for a size from 5 to 25.");
            return Finding.Check.RULES.failed(rules.id(), new Fault(tr("It supports none of the sizes tried."), fix));
        }
        Random random = options.random();
        Optional<Fault> fault = Optional.empty();
        for (int game = 0; game < GAMES_A_SIZE * sizes.size() && fault.isEmpty(); game++) {
            fault = playOut(sizes.get(game / GAMES_A_SIZE), random);
        }
        String detail = tr(
                "{0} random games of {1} moves in all were judged consistently.", GAMES_A_SIZE * sizes.size(), moves);
        return Finding.Check.RULES.judged(rules.id(), fault, detail);
    }

    private Optional<Fault> playOut(int size, Random random) {
        Position position = Position.empty(size);
        while (position.outcome().isEmpty()) {
            Position before = position;
            try {
                Optional<Move> move = anyMove(before, random);
                if (move.isEmpty() || before.moveCount() > MOST_MOVES_A_POINT * size * size) {
                    return Optional.of(endless().at(before));
                }
                Position after = rules.play(before, move.get()).value();
                Optional<Fault> fault = stepFault(before, move.get(), after)
                        .or(() -> foulFault(before))
                        .or(() -> descriptionFault(before, move.get(), after));
                if (fault.isPresent()) {
                    return Optional.of(fault.get().at(before));
                }
                position = after;
                moves++;
            } catch (RuntimeException | LinkageError e) {
                e.printStackTrace(System.err);
                String fix = tr("Return Ruling.refused() for a move that cannot be played, a pass included. The log has"
                        + " the stack trace.");
                return Optional.of(new Fault(tr("It threw {0}.", e), fix).at(before));
            }
        }
        return Optional.empty();
    }

    /** A stone if one is accepted, and else a pass. The referee asks about a pass at every turn, so this does too. */
    private Optional<Move> anyMove(Position position, Random random) {
        Move pass = Move.pass(position.toMove());
        boolean mayPass = rules.play(position, pass).isAccepted();
        return SamplePositions.crowdedFirst(position.board(), random).stream()
                .map(point -> Move.at(position.toMove(), point))
                .filter(move -> rules.play(position, move).isAccepted())
                .findFirst()
                .or(() -> mayPass ? Optional.of(pass) : Optional.empty());
    }

    private Optional<Fault> stepFault(Position before, Move move, Position after) {
        if (!after.lastMove().equals(Optional.of(move)) || after.moveCount() != before.moveCount() + 1) {
            return Optional.of(new Fault(
                    tr("The position after {0} has lost its history.", move),
                    tr("Make the next position with position.after(), and not with Position.of().")));
        }
        Ruling<Position> again = rules.play(before, move);
        return again.isAccepted() && again.value().equals(after)
                ? Optional.empty()
                : Optional.of(new Fault(
                        tr("Asked twice about {0}, it gave two answers.", move),
                        tr("Keep no state: work everything out from the position and its moves.")));
    }

    private Optional<Fault> foulFault(Position position) {
        Colour mover = position.toMove();
        return rules.forbidden(position).keySet().stream()
                .filter(point -> {
                    if (!position.board().isVacant(point)) {
                        return true;
                    }
                    Ruling<Position> next = rules.play(position, Move.at(mover, point));
                    return next.isAccepted() && !winner(next.value()).equals(Optional.of(mover.other()));
                })
                .findFirst()
                .map(point -> new Fault(
                        tr("It lists {0} as forbidden, but does not treat it so.", point),
                        tr("List in forbidden() only vacant points that play() refuses or scores as a loss.")));
    }

    private Optional<Fault> descriptionFault(Position before, Move move, Position after) {
        Optional<LineRules> description = FoulRules.of(rules).map(FoulRules::lines);
        if (description.isEmpty() || move.isPass()) {
            return Optional.empty();
        }
        boolean makesLine = description
                .get()
                .winAt(before.board(), move.point().orElseThrow(), move.colour())
                .isPresent();
        Position plain = before.after(move);
        boolean agrees = makesLine == winner(after).equals(Optional.of(move.colour()))
                && after.board().equals(plain.board())
                && (after.outcome().isPresent() || after.toMove() == plain.toMove());
        return agrees
                ? Optional.empty()
                : Optional.of(new Fault(
                        tr("What {0} does is not what its description says.", move),
                        tr("Return empty from description() unless LineRules says these rules exactly.")));
    }

    private static Optional<Colour> winner(Position position) {
        return position.outcome().flatMap(Outcome::winner);
    }

    private static Fault endless() {
        return new Fault(
                tr("A game did not come to an end."),
                tr("End the game with position.endedBy() when no move is left, as on a full board."));
    }
}
