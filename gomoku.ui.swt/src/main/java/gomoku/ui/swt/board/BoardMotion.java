package gomoku.ui.swt.board;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;

/** What is moving on the board: stones that land, and the winning line as it is drawn. Times are in milliseconds. */
final class BoardMotion {
    private static final long LANDING = 150;

    /** A computer's instant reply waits for the stone before it, so that the eye can follow both. */
    private static final long BETWEEN_STONES = 220;

    private static final long LINE = 450;

    private final LongSupplier clock;
    private final Map<Point, Long> landings = new HashMap<>();
    private long lastLanding = Long.MIN_VALUE;
    private OptionalLong lineStart = OptionalLong.empty();

    BoardMotion(LongSupplier clock) {
        this.clock = clock;
    }

    /** Only play is animated: one move on, or a move with its reply. Any other change shows at once. */
    void follow(Rendering before, Rendering next) {
        List<Move> old = before.position().moves();
        List<Move> moves = next.position().moves();
        if (next.position().equals(before.position())) {
            return;
        }
        int added = moves.size() - old.size();
        if (added < 1 || added > 2 || !moves.subList(0, old.size()).equals(old)) {
            stop();
            return;
        }
        long now = clock.getAsLong();
        for (Move move : moves.subList(old.size(), moves.size())) {
            lastLanding = Math.min(Math.max(now, lastLanding + BETWEEN_STONES), now + BETWEEN_STONES);
            move.point().ifPresent(point -> landings.put(point, lastLanding));
        }
        lineStart = next.outcome().isPresent() ? OptionalLong.of(lastLanding + LANDING) : OptionalLong.empty();
    }

    void stop() {
        landings.clear();
        lineStart = OptionalLong.empty();
    }

    /** From 0, before the stone is in sight, to 1, when it lies on the board. */
    double landed(Point point) {
        Long start = landings.get(point);
        return start == null ? 1 : part(start, LANDING);
    }

    /** How much of the winning line is drawn, from 0 to 1. */
    double line() {
        return lineStart.isPresent() ? part(lineStart.getAsLong(), LINE) : 1;
    }

    /** The points to draw again for the next frame. What has come to rest is among them one last time. */
    Set<Point> nextFrame(List<Point> winningLine) {
        Set<Point> moving = new HashSet<>(landings.keySet());
        landings.keySet().removeIf(point -> landed(point) == 1);
        if (lineStart.isPresent()) {
            moving.addAll(winningLine);
            lineStart = line() == 1 ? OptionalLong.empty() : lineStart;
        }
        return moving;
    }

    /** Quick at first, and slowing to its end. */
    private double part(long start, long length) {
        double left = 1 - Math.max(0, Math.min(1, (clock.getAsLong() - start) / (double) length));
        return 1 - left * left;
    }
}
