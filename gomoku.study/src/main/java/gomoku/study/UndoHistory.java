package gomoku.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The values that undo and redo lead to, for the latest thousand edits. */
public final class UndoHistory<T> {
    private static final int LIMIT = 1000;

    private final Deque<T> earlier = new ArrayDeque<>();
    private final Deque<T> later = new ArrayDeque<>();

    /** Keeps the value that an edit is about to replace. */
    public void remember(T value) {
        earlier.push(value);
        later.clear();
        if (earlier.size() > LIMIT) {
            earlier.removeLast();
        }
    }

    public boolean canUndo() {
        return !earlier.isEmpty();
    }

    public boolean canRedo() {
        return !later.isEmpty();
    }

    public Optional<T> undo(T present) {
        return exchange(earlier, later, present);
    }

    public Optional<T> redo(T present) {
        return exchange(later, earlier, present);
    }

    private Optional<T> exchange(Deque<T> from, Deque<T> to, T present) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        to.push(present);
        return Optional.of(from.pop());
    }
}
