package gomoku.ui.swt.workbench.arrangement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Shares the window among the board and the groups of an arrangement, and says what a drop at a point would do. */
public final class DockGeometry {
    /**
     * What does not depend on the arrangement.
     *
     * @param headers the height of the headers at a width, with the gaps after them; likewise {@code footers}
     */
    public record Frame(
            Point size,
            int em,
            boolean hasFixedViews,
            IntUnaryOperator headers,
            IntUnaryOperator footers,
            Predicate<String> isLarge) {}

    /** An edge that can be dragged, with the change that puts it at another x, if it is upright, or y. */
    public record Divider(
            String name, Rectangle bounds, boolean upright, IntFunction<UnaryOperator<Arrangement>> drag) {}

    /** The usual and least width of the right side, in ems. */
    public static final int RIGHT = 26;

    public static final int MARGIN = 16;

    // In ems. The board's height includes the message under it.
    private static final int LEAST_BOARD_WIDTH = 28;
    private static final int LEAST_BOARD_HEIGHT = 32;
    private static final int MESSAGE = 4;
    private static final int LEAST_LEFT = 18;
    private static final int LEAST_BELOW = 8;
    private static final int LEAST_GROUP = 5;
    private static final int ROOMY_SIDE = 36;
    private static final int LARGE_SIDE = 51;

    private static final int GRIP = 6;
    private static final int TOP = 6;
    private static final int BOTTOM = 14;
    /** The part of the board or a group, at each end, in which a drop makes a new group. */
    private static final double EDGE = 0.28;

    private final Arrangement shown;
    private final Frame frame;
    private final Rectangle board;
    private final Rectangle right;
    private final Map<Group, Rectangle> groups = new LinkedHashMap<>();
    private final List<Divider> dividers = new ArrayList<>();

    public static Room room(Point size, int em) {
        boolean left = size.x >= (LEAST_LEFT + LEAST_BOARD_WIDTH + RIGHT) * em;
        return new Room(
                left && size.x - size.y >= (LEAST_LEFT + RIGHT - MESSAGE) * em,
                left,
                size.y >= (LEAST_BOARD_HEIGHT + LEAST_BELOW) * em);
    }

    public DockGeometry(Arrangement shown, Frame frame) {
        this.shown = shown;
        this.frame = frame;
        int em = frame.em();
        int width = frame.size().x;
        int height = frame.size().y;
        int leastLeft = shown.on(Side.LEFT).isEmpty() ? 0 : LEAST_LEFT * em;
        int free = width - LEAST_BOARD_WIDTH * em;
        // Two sides share what the square board leaves over. One alone stays slim, and the board stays in the middle.
        int spare = leastLeft == 0 ? 0 : width - height + MESSAGE * em;
        int rightWidth = frame.hasFixedViews() || !shown.on(Side.RIGHT).isEmpty()
                ? extent(Side.RIGHT, Math.min(spare / 2, ROOMY_SIDE * em), RIGHT * em, free - leastLeft)
                : 0;
        int leftWidth = leastLeft == 0
                ? 0
                : extent(Side.LEFT, Math.min(spare - rightWidth, ROOMY_SIDE * em), leastLeft, free - rightWidth);
        int belowHeight = shown.on(Side.BELOW).isEmpty()
                ? 0
                : extent(Side.BELOW, height / 4, LEAST_BELOW * em, height - LEAST_BOARD_HEIGHT * em);
        board = new Rectangle(leftWidth, 0, Math.max(0, width - leftWidth - rightWidth), height - belowHeight);
        right = new Rectangle(width - rightWidth + MARGIN, 0, Math.max(0, rightWidth - 2 * MARGIN), height);

        if (rightWidth > 0) {
            int top = Math.max(TOP, frame.headers().applyAsInt(right.width));
            int bottom = Math.max(BOTTOM, frame.footers().applyAsInt(right.width));
            share(Side.RIGHT, new Rectangle(right.x, top, right.width, height - top - bottom));
            addEdge(Side.RIGHT, new Rectangle(width - rightWidth, 0, GRIP, height), x -> width - x);
        }
        if (belowHeight > 0) {
            share(Side.BELOW, padded(new Rectangle(board.x, board.height, board.width, belowHeight)));
            addEdge(Side.BELOW, new Rectangle(board.x + 1, board.height, board.width - 2, GRIP), y -> height - y);
        }
        if (leftWidth > 0) {
            share(Side.LEFT, padded(new Rectangle(0, 0, leftWidth, height)));
            addEdge(Side.LEFT, new Rectangle(leftWidth - GRIP, 0, GRIP, height), x -> x + GRIP);
        }
    }

    private static Rectangle padded(Rectangle side) {
        return new Rectangle(side.x + MARGIN, side.y + TOP, side.width - 2 * MARGIN, side.height - TOP - BOTTOM);
    }

    private int extent(Side side, int usual, int least, int most) {
        boolean large =
                shown.on(side).stream().anyMatch(group -> group.views().stream().anyMatch(frame.isLarge()));
        int forLarge =
                side == Side.BELOW ? frame.size().y * 2 / 5 : Math.min(LARGE_SIDE * frame.em(), frame.size().x / 2);
        return Math.max(least, Math.min(shown.sizes().getOrDefault(side, large ? forLarge : usual), most));
    }

    private void addEdge(Side side, Rectangle bounds, IntUnaryOperator size) {
        dividers.add(new Divider(
                side.name(), bounds, side != Side.BELOW, to -> all -> all.withSize(side, size.applyAsInt(to))));
    }

    /** Each group gets its least length, as far as there is room, and a share of the rest by its weight. */
    private void share(Side side, Rectangle room) {
        List<Group> row = shown.on(side);
        boolean across = side == Side.BELOW;
        int gap = across ? MARGIN : GRIP;
        int length = Math.max(0, (across ? room.width : room.height) - gap * (row.size() - 1));
        int least = Math.min(LEAST_GROUP * frame.em(), length / Math.max(1, row.size()));
        int rest = length - least * row.size();
        int weights = row.stream().mapToInt(Group::weight).sum();
        int start = across ? room.x : room.y;
        for (int i = 0; i < row.size(); i++) {
            Group group = row.get(i);
            int extra = rest * group.weight() / weights;
            groups.put(group, slice(room, across, start, least + extra));
            if (i + 1 < row.size()) {
                Group next = row.get(i + 1);
                int pair = group.weight() + next.weight();
                int origin = start + least;
                double weightOfPoint = weights / (double) Math.max(1, rest);
                dividers.add(new Divider(
                        side.name() + i,
                        slice(room, across, origin + extra, gap),
                        across,
                        to -> shift(group, next, pair, (int) Math.round((to - origin) * weightOfPoint))));
            }
            start += least + extra + gap;
            rest -= extra;
            weights -= group.weight();
        }
    }

    private static UnaryOperator<Arrangement> shift(Group first, Group second, int pair, int wanted) {
        int weight = first.withWeight(pair - second.withWeight(pair - wanted).weight())
                .weight();
        return all -> all.withWeight(first.first(), weight).withWeight(second.first(), pair - weight);
    }

    private static Rectangle slice(Rectangle room, boolean across, int start, int length) {
        return across
                ? new Rectangle(start, room.y, length, room.height)
                : new Rectangle(room.x, start, room.width, length);
    }

    /** The board, with the message under it. */
    public Rectangle board() {
        return board;
    }

    /** The right side within its margins, at the window's full height. */
    public Rectangle right() {
        return right;
    }

    /** The groups in the window, each with its tabs. */
    public Map<Group, Rectangle> groups() {
        return groups;
    }

    public Optional<Rectangle> boundsOf(String id) {
        return shown.groupOf(id).map(groups::get);
    }

    public List<Divider> dividers() {
        return dividers;
    }

    /** The width of a side, or the height of the one below. */
    public int sizeOf(Side side) {
        return switch (side) {
            case LEFT -> board.x;
            case RIGHT -> frame.size().x - board.x - board.width;
            case BELOW -> frame.size().y - board.height;
            case WINDOW -> 0;
        };
    }

    /** The move of a view that is dropped there. The middle of the board, and all outside the window, detach it. */
    public UnaryOperator<Arrangement> dropAt(String id, Point point) {
        for (Map.Entry<Group, Rectangle> entry : groups.entrySet()) {
            Group group = entry.getKey();
            Rectangle bounds = entry.getValue();
            if (bounds.contains(point)) {
                double along = group.side() == Side.BELOW ? across(bounds, point) : down(bounds, point);
                return along < EDGE || along > 1 - EDGE
                        ? all -> all.split(id, group.first(), along > EDGE)
                        : all -> group.views().contains(id) ? all : all.stacked(id, group.last(), true);
            }
        }
        Side side = sideAt(point);
        boolean staysOnSide = !board.contains(point) && shown.isOn(side, id);
        return all -> staysOnSide ? all : board.contains(point) ? all.placed(id, side) : all.joined(id, side);
    }

    private Side sideAt(Point point) {
        double left = across(board, point);
        double below = 1 - down(board, point);
        double nearest = Math.min(below, Math.min(left, 1 - left));
        if (nearest > EDGE || !new Rectangle(0, 0, frame.size().x, frame.size().y).contains(point)) {
            return Side.WINDOW;
        }
        if (left >= 0 && left < 1 && below <= Math.min(left, 1 - left)) {
            return Side.BELOW;
        }
        return left < 0.5 ? Side.LEFT : Side.RIGHT;
    }

    private static double across(Rectangle bounds, Point point) {
        return (point.x - bounds.x) / (double) Math.max(1, bounds.width);
    }

    private static double down(Rectangle bounds, Point point) {
        return (point.y - bounds.y) / (double) Math.max(1, bounds.height);
    }
}
