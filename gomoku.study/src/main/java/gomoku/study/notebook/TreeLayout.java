package gomoku.study.notebook;

import gomoku.api.board.Colour;
import gomoku.api.record.Node;
import gomoku.study.trees.Nodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays a tree out on a grid: moves run to the right, and variations hang below the line that they leave. Of a large
 * tree it opens only the current line, with each of that line's alternatives folded into one node, so the work does
 * not grow with the tree.
 */
public final class TreeLayout {
    private static final int MOST_UNFOLDED = 1500;
    private static final int MOST_COLUMNS_EACH_WAY = 300;

    /** One node in its place. The column is its depth in the tree. */
    public static final class Cell {
        private final @Nullable Cell parent;
        private final Node node;
        private final int index;
        private final int column;
        private final int moveNumber;
        private final Colour mover;
        private final boolean onLine;
        private int row;
        private boolean folded;

        private Cell(Cursor top) {
            parent = null;
            node = top.node();
            index = top.index();
            column = top.depth();
            moveNumber = top.moveNumber();
            mover = top.state().position().toMove().other();
            onLine = true;
        }

        private Cell(Cell parent, int index, List<Integer> route) {
            this.parent = parent;
            this.index = index;
            node = parent.node.children().get(index);
            column = parent.column + 1;
            moveNumber = parent.moveNumber + (isMove() ? 1 : 0);
            mover = node.colour().orElse(isMove() ? parent.mover.other() : parent.mover);
            onLine = parent.onLine && index == (parent.column < route.size() ? route.get(parent.column) : 0);
        }

        public Optional<Cell> parent() {
            return Optional.ofNullable(parent);
        }

        public Node node() {
            return node;
        }

        public int column() {
            return column;
        }

        public int row() {
            return row;
        }

        public boolean isMove() {
            return Nodes.isMove(node);
        }

        public int moveNumber() {
            return moveNumber;
        }

        /** The colour of the latest move, at this node or before it. */
        public Colour mover() {
            return mover;
        }

        /** Whether stepping back or forward from the cursor comes here. */
        public boolean isOnLine() {
            return onLine;
        }

        /** Whether moves follow that are not laid out. */
        public boolean isFolded() {
            return folded;
        }
    }

    private final List<Integer> route;
    private final int depth;
    private final OptionalInt detourFrom;
    private final int firstColumn;
    private final boolean unfolded;
    private final List<Cell> cells = new ArrayList<>();
    private final int[] firstFreeRow = new int[2 * MOST_COLUMNS_EACH_WAY + 1];

    public TreeLayout(Notebook notebook) {
        route = notebook.route();
        depth = notebook.cursor().depth();
        detourFrom = notebook.detourFrom();
        firstColumn = Math.max(0, depth - MOST_COLUMNS_EACH_WAY);
        Cursor top = notebook.cursor().path().get(firstColumn);
        unfolded = isSmall(top.node());
        // The latest branch is taken first, so that the earlier ones pass beneath it and no lines cross.
        Deque<Cell> branches = new ArrayDeque<>(List.of(new Cell(top)));
        while (!branches.isEmpty()) {
            place(lineFrom(branches.pop(), branches));
        }
        // A line that goes on elsewhere must not look like a dead end.
        if (notebook.cursor().node().children().isEmpty()) {
            current().folded = notebook.transpositions().ways() > 0;
        }
    }

    public List<Cell> cells() {
        return Collections.unmodifiableList(cells);
    }

    public Cell current() {
        return cells.stream()
                .filter(cell -> cell.onLine && cell.column == depth)
                .findFirst()
                .orElseThrow();
    }

    public Optional<Cell> at(int column, int row) {
        return cells.stream()
                .filter(cell -> cell.column == column && cell.row == row)
                .findFirst();
    }

    /** Whether the cell is only being looked at, and is no part of the tree. */
    public boolean isOnDetour(Cell cell) {
        if (detourFrom.isEmpty()) {
            return false;
        }
        Cell head = cell;
        while (head.parent != null && head.column > detourFrom.getAsInt() + 1) {
            head = head.parent;
        }
        return head.onLine && head.column > detourFrom.getAsInt();
    }

    /** The way to a cell, as {@link Notebook#goTo} takes it. */
    public List<Integer> routeTo(Cell cell) {
        Deque<Integer> below = new ArrayDeque<>();
        for (Cell at = cell; at.parent != null; at = at.parent) {
            below.push(at.index);
        }
        return Stream.concat(route.stream().limit(firstColumn), below.stream()).toList();
    }

    private List<Cell> lineFrom(Cell first, Deque<Cell> branches) {
        List<Cell> line = new ArrayList<>(List.of(first));
        for (Cell at = first; !at.node.children().isEmpty(); at = line.get(line.size() - 1)) {
            if (!(unfolded || at.onLine) || at.column == depth + MOST_COLUMNS_EACH_WAY) {
                at.folded = true;
                break;
            }
            for (int index = at.node.children().size() - 1; index > 0; index--) {
                branches.push(new Cell(at, index, route));
            }
            line.add(new Cell(at, 0, route));
        }
        return line;
    }

    private void place(List<Cell> line) {
        // A branch also takes up the column of its fork, where it is joined on.
        int from = Math.max(0, line.get(0).column - firstColumn - 1);
        int to = line.get(line.size() - 1).column - firstColumn + 1;
        int row = Arrays.stream(firstFreeRow, from, to).max().orElse(0);
        Arrays.fill(firstFreeRow, from, to, row + 1);
        line.forEach(cell -> cell.row = row);
        cells.addAll(line);
    }

    private static boolean isSmall(Node top) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(top));
        for (int count = 0; !waiting.isEmpty(); count++) {
            if (count + waiting.size() > MOST_UNFOLDED) {
                return false;
            }
            waiting.addAll(waiting.pop().children());
        }
        return true;
    }
}
