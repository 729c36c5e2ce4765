package gomoku.study.review;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.HashSet;
import java.util.Set;

/** Looks for a better move than the one that was played, and advises it only if it holds under a deeper search. */
final class Alternatives {
    /** Below this win rate a move does not hold, since a still deeper search too often proves it lost. */
    private static final double HOLDS = 0.08;

    /** The least gain that any threshold calls a mistake. */
    private static final double LEAST_GAIN = 0.01;

    /** Win rates that differ by less are within the noise of a short search. */
    private static final double NOISE = 0.05;

    private static final int MOST_CANDIDATES = 8;

    /** The efforts of the searches that check a move. The closer it is to losing, the more of them it gets. */
    private static final double FIRST_CHECK = 0.25;

    private static final double SECOND_CHECK = 1.25;
    private static final double THIRD_CHECK = 4;
    private static final double FOURTH_CHECK = 12;
    private static final double LAST_CHECK = 30;
    private static final double DOUBTFUL = 0.4;
    private static final double CRITICAL = 0.22;

    /** After so many candidates have failed a long check, the lesser ones would only fail it too. */
    private static final int MOST_LONG_CHECKS = 2;

    private final PositionSearch search;
    private final Position position;
    private final Assessment played;
    private int longChecks;

    /** {@code played} is how the mover stands after the move of the game, with all that is known of what followed. */
    Alternatives(PositionSearch search, Position position, Assessment played) {
        this.search = search;
        this.position = position;
        this.played = played;
    }

    /** The position with a checked move to advise; or else as it was played, and lost if every move is proved so. */
    Assessment best(double effort) throws PositionSearch.Aborted {
        Assessment candidate = search.assess(position, effort);
        if (candidate.recommends(played.move()) && !played.isHopeless() && gain(candidate) < NOISE) {
            return played;
        }
        Set<Point> tried = new HashSet<>();
        played.move().ifPresent(move -> tried.addAll(search.equivalents(position, move)));
        boolean allLose = played.isProved();
        for (int round = 1; round <= MOST_CANDIDATES && longChecks < MOST_LONG_CHECKS; round++) {
            if (tried.containsAll(position.board().vacantPoints())) {
                return allLose ? played : played.unproved();
            }
            if (isAmong(candidate, tried)) {
                candidate = search.assessWithout(position, tried, round * effort);
            }
            if (candidate.isWonBy(position.toMove())) {
                return candidate;
            }
            if (candidate.isProved() && allLose) {
                return played;
            }
            if (candidate.isHopeless() || gain(candidate) < LEAST_GAIN || isAmong(candidate, tried)) {
                break;
            }
            Point move = candidate.move().orElseThrow();
            Assessment checked = check(move);
            if (isAdvisable(checked)) {
                return checked;
            }
            allLose &= checked.isProved();
            tried.addAll(search.equivalents(position, move));
        }
        return played.unproved();
    }

    private Assessment check(Point move) throws PositionSearch.Aborted {
        Assessment checked = search.assessMove(position, move, FIRST_CHECK);
        if (isOpen(checked) && (checked.isMuchBetterThan(played) || checked.winRate() < CRITICAL)) {
            checked = search.assessMove(position, move, SECOND_CHECK);
        }
        boolean willBeShown = checked.isMuchBetterThan(played) || played.isHopeless();
        if (isOpen(checked) && willBeShown) {
            checked = search.assessMove(position, move, THIRD_CHECK);
        }
        // Where the move of the game loses, the position is sharp however well another looks.
        if (isOpen(checked) && willBeShown && (checked.winRate() < DOUBTFUL || played.isHopeless())) {
            longChecks++;
            checked = search.assessMove(position, move, FOURTH_CHECK);
        }
        // The losing move lies at the edge of what can be saved, where a narrow escape is often no escape.
        if (isOpen(checked) && played.isHopeless() && checked.winRate() < CRITICAL) {
            checked = search.assessMove(position, move, LAST_CHECK);
        }
        return checked;
    }

    private boolean isOpen(Assessment move) {
        return !move.isProved() && isAdvisable(move);
    }

    private boolean isAdvisable(Assessment move) {
        return move.winRate() >= HOLDS && gain(move) >= LEAST_GAIN;
    }

    private double gain(Assessment move) {
        return move.winRate() - played.winRate();
    }

    private static boolean isAmong(Assessment candidate, Set<Point> tried) {
        return candidate.move().map(tried::contains).orElse(true);
    }
}
