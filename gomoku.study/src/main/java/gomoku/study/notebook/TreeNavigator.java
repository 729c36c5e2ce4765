package gomoku.study.notebook;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.study.RuledPosition;
import gomoku.study.trees.Nodes;
import gomoku.study.trees.TreeWalk;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The place in a record's tree, and the ways to move it. The {@link Notebook} adds the edits.
 *
 * <p>Following a move that the tree has only for another occurrence of the position is a <em>detour</em>. Its nodes are
 * in the cursor's tree, so they are drawn and walked like any others, but they go when the cursor leaves them, unless an
 * edit is made there. So looking through a library never changes it.
 */
public abstract sealed class TreeNavigator permits Notebook {
    private final BoardService boards;
    private final Consumer<String> onRefusal;
    private final Runnable onChange;
    private NotebookState state;

    /** The way to the cursor, and beyond it the way that was last taken, which stepping forward takes again. */
    private List<Integer> route;

    private @Nullable Transpositions transpositions;

    TreeNavigator(BoardService boards, GameRecord record, Consumer<String> onRefusal, Runnable onChange) {
        this.boards = boards;
        this.onRefusal = onRefusal;
        this.onChange = onChange;
        state = stateAfter(record, record.line().subList(1, record.head() + 1));
        route = state.cursor().route();
    }

    /** The record's rule, names and the like. Its tree may be out of date. */
    public GameRecord game() {
        return state.game();
    }

    /** The root of the tree as it would be saved. Every edit gives another. */
    public Node tree() {
        return state.tree();
    }

    public Cursor cursor() {
        return state.cursor();
    }

    public List<Integer> route() {
        return route;
    }

    public RuledPosition position() {
        return new RuledPosition(game().ruleId(), cursor().state().position());
    }

    /** Asked for anew each time, since it holds a plug-in. Without its rule set a record can still be browsed. */
    public Referee referee() {
        return refereeOf(game());
    }

    public Transpositions transpositions() {
        if (transpositions == null) {
            transpositions = transpositionsOf(state, cursor());
        }
        return transpositions;
    }

    public boolean isOnDetour() {
        return state.fork().isPresent();
    }

    /** How many nodes of the route the tree itself has, if a detour follows them. */
    OptionalInt detourFrom() {
        return state.fork().stream().mapToInt(Cursor::depth).findFirst();
    }

    public void back() {
        cursor().parent().ifPresent(this::moveTo);
    }

    public void forward() {
        int depth = cursor().depth();
        advance(at -> at.cursor().depth() == depth);
    }

    public void toStart() {
        goTo(List.of());
    }

    public void toEnd() {
        advance(at -> true);
    }

    /** Goes along the present line to where so many actions have been taken, or to its end. */
    public void toAction(int count) {
        if (cursor().state().actionCount() > count) {
            retreat(at -> at.state().actionCount() > count);
        } else {
            advance(at -> at.cursor().state().actionCount() < count);
        }
    }

    /** Goes along the present line to where it next divides, or to its end. */
    public void toNextFork() {
        int depth = cursor().depth();
        advance(at -> at.cursor().depth() == depth || !isFork(at, at.cursor()));
    }

    /** Goes to where the main line first divides, or has a comment. */
    void toFirstFork() {
        long plain = tree().mainLine().stream()
                .takeWhile(node -> node.children().size() == 1 && node.comment().isBlank())
                .count();
        goTo(Collections.nCopies((int) plain, 0));
    }

    public void toPreviousFork() {
        retreat(at -> at.equals(cursor()) || !isFork(state, at));
    }

    /** Goes to the next comment in the tree's order, or to the one before. */
    public void toComment(boolean next) {
        TreeWalk walk = new TreeWalk(cursor().root(), cursor().route());
        while (next ? walk.next() : walk.previous()) {
            if (!walk.node().comment().isBlank()) {
                goTo(walk.route());
                return;
            }
        }
        refuse(next ? tr("There is no later comment.") : tr("There is no earlier comment."));
    }

    /** Goes round the places where the tree has this position. */
    public void toNextOccurrence() {
        transpositions()
                .nextPlace()
                .ifPresentOrElse(this::goTo, () -> refuse(tr("The tree has this position nowhere else.")));
    }

    /** Goes back to where the cursor's line left the main line, from where stepping forward follows that again. */
    public void toMainLine() {
        route = List.of();
        goTo(state.fork().orElse(cursor()).route().stream()
                .takeWhile(which -> which == 0)
                .toList());
    }

    /** Goes to the variation before or after this one, at the nearest fork that has one. */
    public void switchVariation(int by) {
        for (Cursor at = cursor(); at.parent().isPresent(); at = at.parent().get()) {
            Cursor fork = at.parent().get();
            boolean looked = state.isOnDetour(at);
            if (!looked && (at.index() + by < 0 || (fork.node().children().size() == 1 && !hasStone(at)))) {
                continue;
            }
            Transpositions known = transpositionsOf(state, fork);
            int wanted = (looked ? known.placeOf(at.node()).orElse(0) : at.index()) + by;
            if (wanted >= 0 && wanted < known.ways()) {
                NotebookState from = leaving(state.at(fork));
                accept(
                        known.borrowedAt(wanted).map(step -> detour(from, step)).orElseGet(() -> child(from, wanted)),
                        this::show);
                return;
            }
        }
    }

    /** Goes from the root through the children of these indexes. */
    public void goTo(List<Integer> way) {
        moveTo(descend(cursor().path().get(0), way, referee()));
    }

    /** Goes from the root through the nodes that take these steps, as far as the tree has them. */
    public void follow(List<Node> steps) {
        moveTo(retrace(cursor().path().get(0), steps, referee()));
    }

    NotebookState state() {
        return state;
    }

    /** The state in that record after as many of the steps as its tree has. */
    final NotebookState stateAfter(GameRecord game, List<Node> steps) {
        Referee referee = refereeOf(game);
        return new NotebookState(
                game, retrace(Cursor.atRoot(game.root(), referee).value(), steps, referee), Optional.empty());
    }

    /** Takes a step that the node lacks, without changing the tree. */
    Ruling<NotebookState> detour(NotebookState from, Node step) {
        return from.cursor()
                .after(step, referee())
                .map(next -> new NotebookState(from.game(), next, from.fork().or(() -> Optional.of(from.cursor()))));
    }

    void moveTo(Cursor other) {
        show(leaving(state.at(other)));
    }

    /** Moves into a tree of another shape, in which the remembered way on means nothing. */
    void jumpTo(NotebookState other) {
        route = List.of();
        show(other);
    }

    void show(NotebookState other) {
        List<Integer> way = other.cursor().route();
        boolean detourLeft = state.fork().isPresent() && !state.fork().equals(other.fork());
        if (detourLeft || way.size() > route.size() || !way.equals(route.subList(0, way.size()))) {
            route = way;
        }
        state = other;
        transpositions = null;
        changed();
    }

    void changed() {
        onChange.run();
    }

    void refuse(String reason) {
        onRefusal.accept(reason);
    }

    <T> void accept(Ruling<T> ruling, Consumer<T> then) {
        if (ruling.isAccepted()) {
            then.accept(ruling.value());
        } else {
            refuse(ruling.refusal());
        }
    }

    /** Drops the detour, if the cursor is no longer on it. */
    private NotebookState leaving(NotebookState at) {
        return at.fork()
                .filter(fork -> !at.isOnDetour(at.cursor()))
                .map(fork -> descend(fork.path().get(0), at.cursor().route(), referee()))
                .map(cursor -> new NotebookState(at.game(), cursor, Optional.empty()))
                .orElse(at);
    }

    private void advance(Predicate<NotebookState> goOn) {
        NotebookState at = state;
        while (goOn.test(at)) {
            NotebookState from = at;
            int depth = at.cursor().depth();
            Optional<Ruling<NotebookState>> next = at.cursor().node().children().isEmpty()
                    ? transpositionsOf(at, at.cursor()).borrowedAt(0).map(step -> detour(from, step))
                    : Optional.of(child(at, depth < route.size() ? route.get(depth) : 0));
            if (next.isEmpty() || next.get().isRefused()) {
                next.ifPresent(refused -> refuse(refused.refusal()));
                break;
            }
            at = next.get().value();
        }
        show(at);
    }

    private void retreat(Predicate<Cursor> goOn) {
        Cursor at = cursor();
        while (at.parent().isPresent() && goOn.test(at)) {
            at = at.parent().get();
        }
        moveTo(at);
    }

    private Ruling<NotebookState> child(NotebookState from, int which) {
        return from.cursor().child(which, referee()).map(from::at);
    }

    private boolean isFork(NotebookState in, Cursor at) {
        return at.node().children().size() > 1
                || (hasStone(at) && transpositionsOf(in, at).ways() > 1);
    }

    private static boolean hasStone(Cursor at) {
        return Nodes.stone(at.node()).isPresent();
    }

    private Transpositions transpositionsOf(NotebookState in, Cursor at) {
        return new Transpositions(in.tree(), at, in.ownNode(at), referee());
    }

    private Referee refereeOf(GameRecord game) {
        Ruling<Referee> referee = boards.referee(game.ruleId(), game.openingId(), game.size());
        return referee.isAccepted() ? referee.value() : boards.plainReferee(game.size());
    }

    private Cursor descend(Cursor from, List<Integer> way, Referee referee) {
        Cursor at = from;
        for (int which : way) {
            Ruling<Cursor> next = at.child(which, referee);
            if (next.isRefused()) {
                refuse(next.refusal());
                break;
            }
            at = next.value();
        }
        return at;
    }

    private Cursor retrace(Cursor from, List<Node> steps, Referee referee) {
        Cursor at = from;
        for (Node step : steps) {
            OptionalInt which = at.childLike(step);
            Cursor next = which.isEmpty() ? at : descend(at, List.of(which.getAsInt()), referee);
            if (next.equals(at)) {
                break;
            }
            at = next;
        }
        return at;
    }
}
