package gomoku.gomocup.brain;

import gomoku.api.Ruling;
import gomoku.api.ai.Budget;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * Finds the move after which the score is nearest to a wanted one, by successive halving: every move gets a short
 * search, and the better half a longer one, until one is left or the time is up.
 */
final class Balancer {
    private static final long FIRST_NODES = 100;
    private static final double MOST_GROWTH = 4;

    /** The least time for one search, which is meant to end by its nodes. */
    private static final Duration LEAST_TIME = Duration.ofMillis(50);

    private record Candidate(Point point, GameState after, OptionalInt replyScore) {
        long distanceFrom(int wanted) {
            return replyScore.isPresent() ? Math.abs((long) wanted + replyScore.getAsInt()) : Long.MAX_VALUE;
        }
    }

    private final AiSearcher ai;
    private final Manager manager;
    private final Referee referee;
    private final GameState state;
    private final long start = System.nanoTime();

    Balancer(AiSearcher ai, Manager manager, Referee referee, GameState state) {
        this.ai = ai;
        this.manager = manager;
        this.referee = referee;
        this.state = state;
    }

    /** The score is the mover's, in the AI's own units. */
    Point find(List<Point> allowed, int wanted, Duration time) throws CommandException, InterruptedException {
        List<Candidate> field = candidates(allowed);
        long nodes = FIRST_NODES;
        for (boolean first = true; field.size() > 1; first = false) {
            Duration before = elapsed();
            List<Candidate> scored = scored(field, nodes, time);
            boolean complete = scored.size() == field.size();
            if (!complete && !first) {
                break;
            }
            scored.sort(Comparator.comparingLong(candidate -> candidate.distanceFrom(wanted)));
            field = scored.subList(0, complete ? (scored.size() + 1) / 2 : 1);
            Candidate best = field.get(0);
            if (best.replyScore().isPresent()) {
                manager.say("MESSAGE balance ev " + -best.replyScore().getAsInt() + " n " + nodes + " pv "
                        + ai.describe(List.of(best.point()), state));
            } else if (complete) {
                throw new CommandException(AiSearcher.NO_SCORES);
            }
            // With half the moves and twice the nodes, a round takes as long as the last. The rest share the time left.
            int roundsLeft = Integer.SIZE - Integer.numberOfLeadingZeros(field.size());
            double growth = 2.0
                    * time.minus(elapsed()).toNanos()
                    / roundsLeft
                    / elapsed().minus(before).toNanos();
            nodes = Math.round(nodes * Math.max(1, Math.min(growth, MOST_GROWTH)));
        }
        return field.get(0).point();
    }

    /** Those nearest to the play come first, in case there is no time for all. */
    private List<Candidate> candidates(List<Point> allowed) throws CommandException {
        Point focus = state.position()
                .lastMove()
                .flatMap(Move::point)
                .orElse(state.board().centre());
        List<Candidate> candidates = new ArrayList<>();
        for (Point point : allowed) {
            Ruling<GameState> after = referee.apply(state, Action.place(point));
            if (after.isAccepted() && after.value().position().outcome().isEmpty()) {
                candidates.add(new Candidate(point, after.value(), OptionalInt.empty()));
            }
        }
        if (candidates.isEmpty()) {
            throw new CommandException("Every move ends the game, so none can balance it.");
        }
        candidates.sort(Comparator.comparingInt(candidate -> focus.distanceTo(candidate.point())));
        return candidates;
    }

    /** As many as there is time for, and at least one. */
    private List<Candidate> scored(List<Candidate> field, long nodes, Duration time)
            throws CommandException, InterruptedException {
        List<Candidate> scored = new ArrayList<>();
        for (Candidate candidate : field) {
            Duration elapsed = elapsed();
            if (!scored.isEmpty() && (elapsed.compareTo(time) > 0 || ai.isHurried(elapsed))) {
                break;
            }
            Duration share = time.minus(elapsed).dividedBy(field.size() - scored.size());
            Budget budget =
                    Budget.of(Collections.max(List.of(share, LEAST_TIME))).withNodes(nodes);
            scored.add(
                    new Candidate(candidate.point(), candidate.after(), ai.score(referee, candidate.after(), budget)));
        }
        return scored;
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
