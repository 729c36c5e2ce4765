package gomoku.ai.minimax.negotiation;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.search.Score;
import gomoku.api.Ruling;
import gomoku.api.ai.Turn;
import gomoku.api.analysis.DistinctMoves;
import gomoku.api.board.Board;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Finds the stone to place or to pick, by successive halving: every candidate is surveyed and valued by the {@link
 * Lookahead}, most drop out, and the others are surveyed more deeply. Where the opponent then chooses a colour, any lead
 * counts against a candidate, so this is a search for the most level position.
 */
final class PlacementSearch {
    /** How far from the others a stone may lie, so that the opening is one position and not several. */
    private static final int SPREAD = 4;

    /** Only experts start away from the centre, so a player who misjudges by more than they do keeps near to it. */
    private static final int EXPERT_NOISE = 100;

    private static final int CENTRAL = 2;
    private static final int EARLY_TEMPERATURE = Evaluation.UNIT / 10;
    private static final int THINNING = 3;
    private static final int FINALISTS = 2;
    private static final int FEWEST_CANDIDATES = 12;
    private static final int LEAST_NODES_PER_LINE = 100;

    /** What follows a stone that is not the last can only be guessed, which takes no deep search. */
    private static final int MOST_NODES_FOR_A_GUESS = 4_000;

    private static final Comparator<Candidate> BEST_FIRST =
            Comparator.comparingInt(candidate -> -candidate.value - candidate.bonus);

    private static final class Candidate {
        final Point point;
        final Position position;
        final int bonus;
        long nodes;
        int value = Score.lossIn(0);

        Candidate(Point point, Position position, int bonus) {
            this.point = point;
            this.position = position;
            this.bonus = bonus;
        }
    }

    private final Turn turn;
    private final Stage.Placing stage;
    private final Surveyor surveyor;
    private final Effort effort;
    private final Random random;
    private final int leastNodes;

    PlacementSearch(Turn turn, Stage.Placing stage, Surveyor surveyor, Effort effort, Random random) {
        this.turn = turn;
        this.stage = stage;
        this.surveyor = surveyor;
        this.effort = effort;
        this.random = random;
        leastNodes = LEAST_NODES_PER_LINE * Math.max(1, stage.next().offers());
    }

    /** @param noise the most that a candidate's random bonus is worth */
    Optional<Point> best(Action.Kind kind, int noise) {
        List<Candidate> field = candidates(kind, noise);
        // A glance at all comes first, since on a busy machine the time may end in the middle of any round.
        if (field.size() > 1) {
            field.forEach(candidate -> revalue(candidate, leastNodes));
            field.sort(BEST_FIRST);
        }
        while (field.size() > 1 && !effort.isSpent()) {
            long share = Math.max(leastNodes, effort.nodes(rounds(field.size())) / field.size());
            long nodes = isGuessing() ? Math.min(share, MOST_NODES_FOR_A_GUESS) : share;
            field.forEach(candidate -> revalue(candidate, nodes));
            field.sort(BEST_FIRST);
            field = field.subList(0, survivors(field.size()));
        }
        return field.stream().findFirst().map(candidate -> candidate.point);
    }

    private boolean isGuessing() {
        return stage.next().addsStones() && stage.next().offers() == 0;
    }

    private void revalue(Candidate candidate, long nodes) {
        if (candidate.nodes >= nodes || effort.isSpent()) {
            return;
        }
        Survey survey = surveyor.survey(candidate.position, stage.next(), nodes);
        boolean searched = !effort.isSpent() || survey.nodes() > nodes / 2;
        Appraisal value = new Lookahead(surveyor.book(), effort).value(stage.next(), survey);
        // A search or a look through the book that the clock cut off early knows less than the one before it.
        if (searched && !(isGuessing() && effort.isSpent())) {
            candidate.value = value.scoreFor(stage.placer());
            candidate.nodes = Math.max(nodes, survey.nodes());
        }
    }

    /** The book's moves, and as many others as can be surveyed. */
    private List<Candidate> candidates(Action.Kind kind, int noise) {
        Position position = turn.position();
        Board board = position.board();
        List<Point> allowed = new ArrayList<>(turn.decision().allowedPoints(board));
        Collections.shuffle(allowed, random);
        if (board.stoneCount() == 0 && effort.noise() > EXPERT_NOISE && allowed.contains(board.centre())) {
            allowed.removeIf(point -> point.distanceTo(board.centre()) > CENTRAL);
        }
        List<Point> distinct = DistinctMoves.of(turn.rules(), position, allowed);
        List<Point> points = new ArrayList<>(distinct);
        points.retainAll(surveyor.book().points(position));
        List<Point> others =
                new ArrayList<>(kind == Action.Kind.PICK ? distinct : Nearness.within(SPREAD, board, distinct));
        others.removeAll(points);
        if (stage.next().offers() > 0) {
            // Few can be ranked in time, and a distant stone leaves more good offers than any count makes up for.
            others.sort(Comparator.comparingInt(Nearness.toStones(board)));
        }
        long affordable = effort.nodes(rounds(others.size())) / leastNodes;
        others.stream().limit(Math.max(FEWEST_CANDIDATES, affordable)).forEach(points::add);

        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < points.size() && (candidates.isEmpty() || !effort.isSpent()); i++) {
            Ruling<Position> next = turn.rules().play(position, Move.at(position.toMove(), points.get(i)));
            if (next.isAccepted() && next.value().outcome().isEmpty()) {
                candidates.add(new Candidate(points.get(i), next.value(), bonus(noise)));
            }
        }
        return candidates;
    }

    /**
     * While another stone and the offers are yet to set the balance, the choice is freer: Gumbel noise draws from the
     * softmax of the values, where an even bonus would nearly always fall to one of the best few.
     */
    private int bonus(int noise) {
        int even = random.nextInt(noise + 1);
        return stage.next().offersLater()
                ? even - (int) (EARLY_TEMPERATURE * StrictMath.log(random.nextExponential()))
                : even;
    }

    private static int survivors(int field) {
        return field <= FINALISTS + 1 ? 1 : Math.max(FINALISTS, (field + THINNING - 1) / THINNING);
    }

    private static int rounds(int field) {
        return survivors(field) == 1 ? 1 : 1 + rounds(survivors(field));
    }
}
