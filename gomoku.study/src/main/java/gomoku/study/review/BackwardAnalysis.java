package gomoku.study.review;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Assesses a game from its end to its start. What is known of each position is carried to the one before it, so that a
 * move is never blamed for what the search merely saw too late. Most positions get a short look, and the time goes to
 * those where the game turned.
 */
final class BackwardAnalysis {
    private static final double SHORT_LOOK = 0.25;
    private static final double CLOSE_LOOK = 1.25;

    private final PositionSearch search;
    private final PlayedLine line;
    private final Deque<Assessment> known;
    private final Set<Integer> lookedAtClosely = new HashSet<>();

    /** Goes on from the assessments of the last steps, if an earlier review has left any. */
    BackwardAnalysis(PositionSearch search, PlayedLine line, List<Assessment> done) {
        this.search = search;
        this.line = line;
        known = new ArrayDeque<>(done);
        lookedAtClosely.add(line.size() - 1);
    }

    /** The assessments of the last steps, as far back as the work has come. */
    List<Assessment> done() {
        return List.copyOf(known);
    }

    void run(DoubleConsumer progress) throws PositionSearch.Aborted {
        int most = 0;
        while (known.size() < line.size()) {
            int step = line.size() - 1 - known.size();
            Assessment assessment = assess(step);
            int doubted = known.isEmpty() ? 0 : doubtedSteps(step, assessment);
            if (doubted == 0) {
                push(assessment);
            }
            for (int later = step + 1; later <= step + doubted; later++) {
                lookedAtClosely.add(later);
                known.pop();
            }
            most = Math.max(most, known.size());
            progress.accept((double) most / line.size());
        }
    }

    /**
     * How many of the following positions to assess again, and more closely, before a move is blamed. If it seems to
     * lose the game, they include the loser's next, in case a short look has missed a defence there.
     */
    private int doubtedSteps(int step, Assessment before) {
        Assessment after = known.getFirst();
        Assessment played = after.before(before.toMove(), played(step));
        boolean losing = played.isHopeless() && !before.isHopeless();
        boolean turned = losing || before.isMuchBetterThan(played) || before.isProved();
        if (!turned || after.isProved()) {
            return 0;
        }
        int steps = Math.min(losing ? 2 : 1, known.size());
        return lookedAtClosely.contains(step + steps) ? 0 : steps;
    }

    private Assessment assess(int step) throws PositionSearch.Aborted {
        Position position = line.positionAfter(step);
        double effort = lookedAtClosely.contains(step) ? CLOSE_LOOK : SHORT_LOOK;
        if (known.isEmpty()) {
            return search.assess(position, effort);
        }
        if (line.positionAfter(step + 1).equals(position)) {
            return known.getFirst();
        }
        if (line.freeMover(step + 1).isEmpty()) {
            return search.assess(position, effort).withoutAdvice();
        }
        Colour mover = position.toMove();
        Assessment played = known.getFirst().before(mover, played(step));
        if (played.isWonBy(mover)) {
            return search.forcedWin(position, SHORT_LOOK / 2).orElse(played);
        }
        Assessment alone = search.assess(position, effort);
        Assessment best = alone.isProved() ? alone : new Alternatives(search, position, played).best(effort);
        if (best.isWonBy(mover)) {
            noteIfKept(best, step);
        }
        return best;
    }

    /** The mover had a win. If the move that was played wins too, the next position is known to be lost. */
    private void noteIfKept(Assessment win, int step) throws PositionSearch.Aborted {
        Position next = line.positionAfter(step + 1);
        if (known.getFirst().isProved() || next.outcome().isPresent() || next.toMove() == win.toMove()) {
            return;
        }
        Optional<Assessment> loss =
                win.recommends(played(step)) ? Optional.of(win.afterProvedMove()) : search.forcedLoss(next, CLOSE_LOOK);
        if (loss.isPresent()) {
            known.pop();
            push(loss.get());
        }
    }

    /** Adds the assessment of the step before those that are known. */
    private void push(Assessment assessment) {
        List<Optional<Point>> moves = IntStream.range(line.size() - 1 - known.size(), line.size() - 1)
                .mapToObj(this::played)
                .toList();
        List<Assessment> later = assessment.carriedInto(done(), moves);
        known.clear();
        known.add(assessment);
        known.addAll(later);
    }

    /** The move that was made in the position after that step. */
    private Optional<Point> played(int step) {
        return line.nodes().get(step + 1).action().flatMap(Action::point);
    }
}
