package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.study.Solver.Finding;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Assesses a game from its end to its start. What is known of each position then corrects the one before it, so that
 * a move is never blamed for what the search merely saw too late.
 */
final class BackwardAnalysis {

    private final PositionAssessor assessor;
    private final PlayedLine line;
    private final Deque<Assessment> known = new ArrayDeque<>();

    BackwardAnalysis(PositionAssessor assessor, PlayedLine line) {
        this.assessor = assessor;
        this.line = line;
    }

    Ruling<List<Assessment>> assessAll(DoubleConsumer progress, BooleanSupplier cancelled) {
        for (int step = line.size() - 1; step >= 0; step--) {
            Ruling<Assessment> assessment = assess(step);
            if (cancelled.getAsBoolean()) {
                return Ruling.refused(tr("The review was cancelled."));
            }
            if (assessment.isRefused()) {
                return Ruling.refused(assessment.refusal());
            }
            known.push(assessment.value());
            progress.accept((double) known.size() / line.size());
        }
        return Ruling.accepted(List.copyOf(known));
    }

    private Ruling<Assessment> assess(int step) {
        Position position = line.positionAfter(step);
        if (known.isEmpty()) {
            return assessor.assess(position);
        }
        Position next = line.positionAfter(step + 1);
        if (next.equals(position)) {
            return Ruling.accepted(known.getFirst());
        }
        Ruling<Assessment> alone = assessor.assess(position);
        return line.freeMover(step + 1).isPresent()
                ? alone.map(before -> correct(before, position, next))
                : alone.map(Assessment::withoutAdvice);
    }

    private Assessment correct(Assessment before, Position position, Position next) {
        Colour mover = position.toMove();
        Optional<Point> played = next.lastMove().flatMap(Move::point);
        if (before.isWonBy(mover)) {
            checkWinIsKept(before, next);
            return before;
        }
        Assessment after = known.getFirst();
        List<Point> continued = played.map(point ->
                        Stream.concat(Stream.of(point), after.best().stream()).toList())
                .orElse(List.of());
        if (after.isWonBy(mover)) {
            return Assessment.won(mover, Assessment.Proof.WIN, continued);
        }
        if (before.isProved()) {
            return before;
        }
        if (after.isWonBy(mover.other())) {
            return lastChance(before, position, played);
        }
        return before.recommends(played) || after.winRateOf(mover) > before.winRate()
                ? new Assessment(mover, after.winRateOf(mover), Assessment.Proof.NOTHING, continued)
                : before;
    }

    /** The mover had a win. If the move that was played wins too, the next position is known to be lost. */
    private void checkWinIsKept(Assessment before, Position next) {
        if (known.getFirst().isProved() || next.outcome().isPresent() || next.toMove() == before.toMove()) {
            return;
        }
        Finding defence = assessor.keeps(before.best(), next);
        if (defence.isWin()) {
            known.pop();
            known.push(Assessment.lost(next.toMove(), defence.line()));
        }
    }

    /** The move that was played loses by force. It is to blame only if there is another that does not. */
    private Assessment lastChance(Assessment before, Position position, Optional<Point> played) {
        if (!before.recommends(played)
                && !before.best().isEmpty()
                && !assessor.loses(position, before.best().get(0))) {
            return before;
        }
        Finding defence = assessor.defend(position);
        if (defence.isWin()) {
            return Assessment.lost(before.toMove(), defence.line());
        }
        return new Assessment(before.toMove(), before.winRate(), Assessment.Proof.NOTHING, defence.line());
    }
}
