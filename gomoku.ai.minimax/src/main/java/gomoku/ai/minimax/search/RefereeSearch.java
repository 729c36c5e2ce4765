package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A plain alpha-beta search for rules that have no tables. Every move goes through the rule set, so stones may be
 * captured, moves refused, and one colour may move twice. It looks at few moves, so it proves nothing beyond the next.
 */
public final class RefereeSearch implements Searcher {
    private static final int WIDTH = 8;
    private static final int ROOT_WIDTH = 20;
    private static final int NEAR = 2;

    /** An ending that was seen but not proved: beyond every evaluation, and short of a proved score. */
    private static final int ENDING = 20_000;

    /** No factor can be fitted for rules that are not known beforehand, so this one is only a cautious guess. */
    private static final double WIN_RATE_SCALE = 0.6;

    private record Option(int cell, Position next) {}

    private record Rated(Point point, int policyScore) {}

    private final RuleSet rules;
    private final WindowEvaluation windows;
    private SearchRequest request = new SearchRequest();
    private long nodes;
    private boolean stopped;

    public RefereeSearch(RuleSet rules, int size) {
        this.rules = rules;
        windows = new WindowEvaluation(rules, size);
    }

    @Override
    public List<PvLine> search(Position position, SearchRequest asked) {
        request = asked;
        nodes = 0;
        stopped = false;
        List<Option> options = rootOptions(position);
        if (options.isEmpty()) {
            return List.of(line(Cells.of(position.board().vacantPoints().get(0)), Score.DRAW, 0));
        }
        List<PvLine> best = List.of(line(options.get(0).cell(), Score.DRAW, 0));
        int last = Math.min(
                request.depth,
                options.size() == 1 ? 1 : position.board().vacantPoints().size());
        for (int depth = 1; depth <= last; depth++) {
            List<PvLine> lines = rank(position.toMove(), options, depth);
            if (stopped) {
                break;
            }
            best = lines.subList(0, Math.min(request.lines, lines.size()));
            request.listener.accept(best);
            PvLine first = best.get(0);
            options.sort(Comparator.comparing(option -> option.cell() != first.move()));
            if (Math.abs(first.score()) > Evaluation.LIMIT || !request.time.allowsDeeper(first.move(), first.score())) {
                break;
            }
        }
        return best;
    }

    /** The moves that the rules accept: a win alone if there is one, and those that lose at once only if all do. */
    private List<Option> rootOptions(Position position) {
        var points = new ArrayList<Point>(position.board().vacantPoints());
        if (!request.among.isEmpty()) {
            points.removeIf(point -> !request.among.contains(Cells.of(point)));
        }
        Collections.shuffle(points, new Random(request.seed));
        points.sort(Comparator.comparingInt(position.board().centre()::distanceTo));
        var safe = new ArrayList<Option>();
        var losing = new ArrayList<Option>();
        for (Point point : byPolicy(position, points)) {
            for (Option option : tryPoint(position, point).stream().toList()) {
                int ending = ending(option.next(), position.toMove(), 0);
                if (ending > 0) {
                    return new ArrayList<>(List.of(option));
                }
                (ending < 0 ? losing : safe).add(option);
            }
        }
        return safe.isEmpty() ? losing : safe;
    }

    /** Scores the promising moves, and then the others for as long as all seem to lose. */
    private List<PvLine> rank(Colour mover, List<Option> options, int depth) {
        var lines = new ArrayList<PvLine>();
        for (Option option : options) {
            boolean enough = lines.size() >= Math.max(ROOT_WIDTH, request.lines);
            if (stopped || (enough && lines.get(0).score() >= -Evaluation.LIMIT)) {
                break;
            }
            int floor = lines.size() < request.lines
                    ? -Score.INFINITE
                    : lines.get(request.lines - 1).score();
            int score = value(option.next(), mover, floor, Score.INFINITE, depth - 1, 1);
            lines.add(line(option.cell(), score == ENDING - 1 ? Score.winIn(1) : score, depth));
            lines.sort(Comparator.comparingInt(line -> -line.score()));
        }
        return lines;
    }

    /** The position's score for a colour, whichever is to move. */
    private int value(Position position, Colour colour, int alpha, int beta, int depth, int ply) {
        if (position.outcome().isPresent()) {
            return ending(position, colour, ply);
        }
        return position.toMove() == colour
                ? best(position, alpha, beta, depth, ply)
                : -best(position, -beta, -alpha, depth, ply);
    }

    private int best(Position position, int alpha, int beta, int depth, int ply) {
        stopped |= request.isSpent(++nodes);
        Colour mover = position.toMove();
        List<Option> options = stopped || (depth == 0 && ply > 1) ? List.of() : options(position, ply);
        for (Option option : options) {
            if (ending(option.next(), mover, ply) > 0) {
                return ENDING - ply - 1;
            }
        }
        if (depth == 0 || options.isEmpty()) {
            return Math.max(-Evaluation.LIMIT, Math.min(Evaluation.LIMIT, windows.score(position.board(), mover)));
        }
        int best = -Score.INFINITE;
        for (int i = 0; i < Math.min(WIDTH, options.size()) && best < beta && !stopped; i++) {
            best = Math.max(best, value(options.get(i).next(), mover, Math.max(alpha, best), beta, depth - 1, ply + 1));
        }
        return best;
    }

    /** The most promising moves. All replies to the first move are listed, to see a win that no line announces. */
    private List<Option> options(Position position, int ply) {
        Board board = position.board();
        List<Point> near = board.vacantPoints().stream()
                .filter(point -> isNearAStone(board, point))
                .toList();
        var options = new ArrayList<Option>();
        for (Point point : byPolicy(position, near)) {
            if (ply > 1 && options.size() == WIDTH) {
                break;
            }
            tryPoint(position, point).ifPresent(options::add);
        }
        return options;
    }

    private List<Point> byPolicy(Position position, List<Point> points) {
        return points.stream()
                .map(point -> new Rated(point, windows.policyScore(position.board(), point, position.toMove())))
                .sorted(Comparator.comparingInt(rated -> -rated.policyScore()))
                .map(Rated::point)
                .toList();
    }

    private Optional<Option> tryPoint(Position position, Point point) {
        Ruling<Position> next = rules.play(position, Move.at(position.toMove(), point));
        return next.isAccepted() ? Optional.of(new Option(Cells.of(point), next.value())) : Optional.empty();
    }

    private PvLine line(int cell, int score, int depth) {
        return new PvLine(List.of(cell), score, Score.winRate(score, WIN_RATE_SCALE), depth, nodes);
    }

    /** The score of a won or lost game for the colour, and otherwise 0. */
    private static int ending(Position position, Colour colour, int ply) {
        return position.outcome()
                .flatMap(Outcome::winner)
                .map(winner -> winner == colour ? ENDING - ply : ply - ENDING)
                .orElse(Score.DRAW);
    }

    private static boolean isNearAStone(Board board, Point point) {
        for (int x = point.column() - NEAR; x <= point.column() + NEAR; x++) {
            for (int y = point.row() - NEAR; y <= point.row() + NEAR; y++) {
                if (board.contains(x, y) && !board.isVacant(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }
}
