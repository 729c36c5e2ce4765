package gomoku.ai.minimax.play;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.ai.minimax.time.TimeManager;
import gomoku.api.Ruling;
import gomoku.api.ai.Turn;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Answers the decisions of any opening protocol. A stone or an offer for the player's own use is simply the best one
 * allowed. Everything else is settled by a contest: the candidates are valued with {@link OpeningLookahead}, ever more deeply,
 * and the worse half drops out each round. An opponent who chooses a colour takes the better one, so the proposal that
 * wins the contest is the most balanced.
 */
final class OpeningChooser {
    private static final int PROPOSALS = 64;
    private static final int FINALISTS = 4;
    private static final int LEAST_NODES = 200;
    private static final int MOST_FIRST_NODES = 100_000;
    private static final int MOST_STONES = 12;

    /** How far from an earlier stone a proposed one may lie, so that the opening is one position and not several. */
    private static final int SPREAD = 4;

    /** The most that a random bonus for a proposal is worth, so that not every game opens alike. */
    private static final int MOST_NOISE = 48;

    /** An answer, with the state after it and any further stones that the player would add. */
    private record Candidate(Action action, GameState end, int bonus, int value) {}

    private final Turn turn;
    private final Referee referee;
    private final Searcher searcher;
    private final Level level;
    private final SplittableRandom random;
    private final TimeManager time;

    OpeningChooser(Turn turn, Searcher searcher, Level level, SplittableRandom random) {
        this.turn = turn;
        this.searcher = searcher;
        this.level = level;
        this.random = random;
        referee = turn.referee();
        time = Timing.average(turn);
    }

    Optional<Action> answer() {
        Decision decision = turn.decision();
        List<Point> points = decision.allowedPoints(turn.state().board());
        Action.Kind kind = decision.pointKind().orElse(Action.Kind.PLACE);
        if (points.isEmpty()) {
            return winner(candidates(decision.choices().stream().map(Decision.Choice::action)), false);
        }
        if (kind == Action.Kind.PICK || points.size() == 1) {
            return winner(candidates(points.stream().map(point -> Action.at(kind, point))), false);
        }
        if (kind == Action.Kind.PLACE && OpeningLookahead.isProposal(referee, turn.state(), turn.seat())) {
            return winner(proposals(points), true);
        }
        SearchRequest request = request().among(points).noise(level.noise(), random.nextLong());
        List<PvLine> lines = searcher.search(turn.position(), request);
        Thoughts.report(lines, searcher, turn);
        return Optional.of(Action.at(kind, Cells.point(lines.get(0).move())));
    }

    private List<Candidate> candidates(Stream<Action> actions) {
        var candidates = new ArrayList<Candidate>();
        actions.forEach(action -> {
            Ruling<GameState> next = referee.apply(turn.state(), action);
            if (next.isAccepted()) {
                candidates.add(new Candidate(action, next.value(), 0, 0));
            }
        });
        return candidates;
    }

    private List<Candidate> proposals(List<Point> allowed) {
        var points = new ArrayList<>(nearTheStones(turn.state(), allowed));
        Collections.shuffle(points, new Random(random.nextLong()));
        var proposals = new ArrayList<Candidate>();
        for (Point point : points) {
            if (proposals.size() == PROPOSALS || (!proposals.isEmpty() && isLate())) {
                break;
            }
            Action action = Action.place(point);
            Ruling<GameState> next = referee.apply(turn.state(), action);
            if (next.isAccepted() && next.value().position().outcome().isEmpty()) {
                proposals.add(new Candidate(action, completed(next.value()), random.nextInt(MOST_NOISE), 0));
            }
        }
        return proposals;
    }

    /** Adds, at random, the stones that the player has still to place. */
    private GameState completed(GameState start) {
        GameState state = start;
        for (int stones = 0; stones < MOST_STONES; stones++) {
            Decision decision = referee.decision(state).orElse(null);
            if (decision == null
                    || decision.seat() != turn.seat()
                    || !decision.pointKind().equals(Optional.of(Action.Kind.PLACE))) {
                break;
            }
            List<Point> points = nearTheStones(state, decision.allowedPoints(state.board()));
            Ruling<GameState> next = referee.apply(state, Action.place(points.get(random.nextInt(points.size()))));
            state = next.isAccepted() ? next.value() : state;
        }
        return state;
    }

    private static List<Point> nearTheStones(GameState state, List<Point> allowed) {
        Optional<Point> last = state.position().lastMove().flatMap(Move::point);
        List<Point> near = allowed.stream()
                .filter(point -> last.isEmpty() || last.get().distanceTo(point) <= SPREAD)
                .toList();
        return near.isEmpty() ? allowed : near;
    }

    private Optional<Action> winner(List<Candidate> candidates, boolean knockOut) {
        List<Candidate> field = candidates;
        // A long budget affords a more careful first round. Below full strength, time must not steer the choice.
        long nodes = Math.max(LEAST_NODES, level == Level.CHAMPION ? Math.min(time.millisLeft(), MOST_FIRST_NODES) : 0);
        for (boolean first = true; field.size() > 1 && nodes <= level.nodes(); nodes *= 2, first = false) {
            List<Candidate> ranked = ranked(field, nodes);
            if (ranked.size() < field.size()) {
                field = first && !ranked.isEmpty() ? ranked : field;
                break;
            }
            field = knockOut && ranked.size() >= 2 * FINALISTS ? ranked.subList(0, ranked.size() / 2) : ranked;
            if (Score.isProved(field.get(0).value()) || nodes > Long.MAX_VALUE / 2) {
                break;
            }
        }
        return field.stream().findFirst().map(Candidate::action);
    }

    /** The candidates that could be valued in time, best first. */
    private List<Candidate> ranked(List<Candidate> field, long nodes) {
        var lookahead = new OpeningLookahead(referee, searcher, () -> request().nodes(nodes), this::isLate);
        var ranked = new ArrayList<Candidate>();
        for (Candidate candidate : field) {
            int value = lookahead.value(candidate.end(), turn.seat());
            if (isLate()) {
                break;
            }
            ranked.add(new Candidate(candidate.action(), candidate.end(), candidate.bonus(), value));
        }
        ranked.sort(Comparator.comparingInt(candidate -> -candidate.value() - candidate.bonus()));
        return ranked;
    }

    private SearchRequest request() {
        return level.request().time(time).stopWhen(turn::isStopped);
    }

    private boolean isLate() {
        return time.isUp() || turn.isStopped();
    }
}
