package gomoku.lab.network;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.Looks;
import gomoku.ai.minimax.board.Sight;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Features;
import gomoku.lab.selfplay.Lesson;
import java.util.Arrays;

/** A lesson as the network sees it. */
final class Sample {
    /** On a fuller board many moves are equally good, and the search's choice among them teaches little. */
    private static final int MOST_STONES_FOR_MOVES = 90;

    /** The looks of the moves on offer, and then those of all other empty cells that see a stone. */
    final long[] cells;

    /** For each move on offer, how it lies to the mover's last move and to the opponent's. */
    final byte[] distances;

    /** The place of the search's move among those on offer, or -1 if the lesson is about the result alone. */
    final int chosen;

    final int side;
    final int situation;
    final int pressure;
    final float result;

    /** Turns lessons into samples, most quickly if they come in the order of play. */
    static final class Maker {
        private final boolean[] bare;
        private final Board board;
        private final Sight sight;
        private final Defences defences;
        private final int[] list;
        private final long[] changed = new long[Sight.MOST_CHANGES];
        private final int[] newLooks = new int[Sight.MOST_CHANGES];

        Maker(Evaluation evaluation, Looks looks, int size) {
            bare = new boolean[looks.count()];
            for (int look = 0; look < bare.length; look++) {
                bare[look] = looks.isBare(look);
            }
            board = new Board(size, evaluation.patterns());
            sight = new Sight(board, looks);
            defences = new Defences(board);
            list = new int[size * size];
        }

        Sample of(Lesson lesson) {
            board.load(lesson.history);
            sight.retreatTo(board);
            while (sight.ply() < board.ply()) {
                sight.advance(board, changed, newLooks);
            }
            int[] moves = offers(lesson.best);
            boolean[] offered = new boolean[Cells.LIMIT];
            long[] cells = new long[list.length];
            byte[] distances = new byte[2 * moves.length];
            int chosen = -1;
            int count = 0;
            for (int move : moves) {
                offered[move] = true;
                chosen = move == lesson.best ? count : chosen;
                distances[2 * count] = (byte) Features.distance(move, board.recent(2));
                distances[2 * count + 1] = (byte) Features.distance(move, board.recent(1));
                cells[count++] = sight.looks(move);
            }
            for (int i = board.empties(list) - 1; i >= 0; i--) {
                if (!offered[list[i]] && seesStone(sight.looks(list[i]))) {
                    cells[count++] = sight.looks(list[i]);
                }
            }
            return new Sample(board, Arrays.copyOf(cells, count), distances, chosen, lesson.result);
        }

        /** The moves that the search would list, or none if the best is not one of several. */
        private int[] offers(int best) {
            int listed = defences.list(list);
            listed = listed == Defences.UNRESTRICTED ? board.nearby(list) : listed;
            boolean found = false;
            int count = 0;
            for (int i = 0; i < listed; i++) {
                if (!board.isFoul(list[i], board.toMove())) {
                    found |= list[i] == best;
                    list[count++] = list[i];
                }
            }
            return Arrays.copyOf(list, found && count > 1 && board.stones() <= MOST_STONES_FOR_MOVES ? count : 0);
        }

        private boolean seesStone(long cell) {
            return !(bare[(char) cell]
                    && bare[(char) (cell >> 16)]
                    && bare[(char) (cell >> 32)]
                    && bare[(char) (cell >> 48)]);
        }
    }

    private Sample(Board board, long[] cells, byte[] distances, int chosen, double result) {
        this.cells = cells;
        this.distances = distances;
        this.chosen = chosen;
        this.result = (float) result;
        side = board.toMove();
        situation = Features.situation(board);
        pressure = Features.pressure(board);
    }

    int offers() {
        return distances.length / 2;
    }
}
