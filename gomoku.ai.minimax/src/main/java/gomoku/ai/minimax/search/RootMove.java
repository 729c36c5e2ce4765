package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One of the moves among which a search chooses, with what is known of it so far. */
final class RootMove {
    final int cell;
    final int policyGap;
    private final int bonus;

    List<Integer> line;
    int score;
    int depth;
    boolean lost;

    private RootMove(int cell, int policyGap, int bonus) {
        this.cell = cell;
        this.policyGap = policyGap;
        this.bonus = bonus;
        line = List.of(cell);
    }

    /** The moves to consider on a board that is not full, in order of policy score. Fouls are a last resort. */
    static List<RootMove> list(
            PatternBoard board, Evaluator evaluator, Selectivity selectivity, SearchRequest request) {
        int[] cells = new int[board.size() * board.size() + Tactics.MOST_BLOCKS];
        int count = request.among.isEmpty()
                ? sensible(board, selectivity, request.lines, cells)
                : allowed(board, request, cells);
        int[] ratings = new int[count];
        evaluator.rate(cells, count, ratings);
        var random = new SplittableRandom(request.seed);
        var moves = new ArrayList<RootMove>();
        int best = Integer.MIN_VALUE;
        for (int rating : ratings) {
            best = Math.max(best, rating);
        }
        for (int i = 0; i < count; i++) {
            var move = new RootMove(cells[i], best - ratings[i], random.nextInt(request.noise + 1));
            int place = moves.size();
            while (place > 0 && moves.get(place - 1).policyGap > move.policyGap) {
                place--;
            }
            moves.add(place, move);
        }
        if (request.lines > 1) {
            // The list may hold moves that ignore a threat. They must not lead it if the search is stopped early.
            int answers = urgent(board, cells);
            moves.sort(Comparator.comparing(
                    move -> Arrays.stream(cells, 0, answers).noneMatch(cell -> cell == move.cell)));
        }
        return moves;
    }

    /** The same moves for another thread to go on with. */
    static List<RootMove> copies(List<RootMove> moves) {
        var copies = new ArrayList<RootMove>();
        for (RootMove move : moves) {
            var copy = new RootMove(move.cell, move.policyGap, move.bonus);
            copy.line = move.line;
            copy.score = move.score;
            copy.depth = move.depth;
            copy.lost = move.lost;
            copies.add(copy);
        }
        return copies;
    }

    /** A score as it counts in the choice between moves. No bonus touches a proved result. */
    int withBonus(int withoutBonus) {
        return Score.isProved(withoutBonus) ? withoutBonus : withoutBonus + bonus;
    }

    int withoutBonus(int withBonus) {
        return Score.isProved(withBonus) ? withBonus : withBonus - bonus;
    }

    private static int allowed(PatternBoard board, SearchRequest request, int[] cells) {
        for (int i = 0; i < request.among.size(); i++) {
            cells[i] = request.among.get(i);
        }
        int count = lawful(board, cells, request.among.size());
        return count > 0 ? count : request.among.size();
    }

    private static int sensible(PatternBoard board, Selectivity selectivity, int wanted, int[] cells) {
        if (board.stones() == 0) {
            return central(board, wanted, cells);
        }
        int count = urgent(board, cells);
        if (count < wanted) {
            int near = board.nearby(cells);
            count = lawful(
                    board, cells, selectivity.considersCentre(board.stones()) ? withCentre(board, cells, near) : near);
        }
        if (count == 0) {
            count = lawful(board, cells, board.empties(cells));
        }
        return count > 0 ? count : board.empties(cells);
    }

    /** Adds the empty cells of the middle three rows and columns that the list lacks, and returns its new length. */
    private static int withCentre(PatternBoard board, int[] cells, int count) {
        int[] listed = Arrays.copyOf(cells, count);
        int[] central = Arrays.stream(cells, 0, board.empties(cells))
                .filter(cell -> centre(board).distanceTo(Cells.point(cell)) <= 1)
                .toArray();
        int[] all = IntStream.concat(Arrays.stream(listed), Arrays.stream(central))
                .distinct()
                .toArray();
        System.arraycopy(all, 0, cells, 0, all.length);
        return all.length;
    }

    private static Point centre(PatternBoard board) {
        return new Point(board.size() / 2, (board.size() - 1) / 2);
    }

    private static int central(PatternBoard board, int wanted, int[] cells) {
        Point centre = centre(board);
        int[] nearest = Arrays.stream(cells, 0, board.empties(cells))
                .boxed()
                .sorted(Comparator.comparingInt(cell -> centre.distanceTo(Cells.point(cell))))
                .limit(wanted)
                .mapToInt(Integer::intValue)
                .toArray();
        System.arraycopy(nearest, 0, cells, 0, nearest.length);
        return nearest.length;
    }

    private static int urgent(PatternBoard board, int[] cells) {
        int side = board.toMove();
        if ((board.threatCounts(side) & ThreatCounts.FIVE) != 0) {
            cells[0] = board.find(side, Threat.FIVE, -1);
            return 1;
        }
        if ((board.threatCounts(side ^ 1) & ThreatCounts.FIVE) == 0) {
            return lawful(board, cells, new Defences(board).list(cells));
        }
        int blocks = new Tactics(board).blocks(cells, 0);
        if (blocks > 0) {
            return blocks;
        }
        // The game is lost, but the opponent may yet overlook the other five.
        cells[0] = board.find(side ^ 1, Threat.FIVE, -1);
        return lawful(board, cells, 1);
    }

    /** Moves the lawful cells to the front, and counts them. With none, the list is left as it was. */
    private static int lawful(PatternBoard board, int[] cells, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!board.isFoul(cells[i], board.toMove())) {
                cells[kept++] = cells[i];
            }
        }
        return kept;
    }
}
