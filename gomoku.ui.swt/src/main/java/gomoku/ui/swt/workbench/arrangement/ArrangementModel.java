package gomoku.ui.swt.workbench.arrangement;

import gomoku.api.Subscription;
import gomoku.api.app.Settings;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ViewGroup;
import gomoku.support.Listeners;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The arrangement of the perspective that is shown. Only what the user has decided is stored; the rest follows from the
 * wishes of the perspective and of the views, and from the size of the window. Use it on the UI thread.
 */
public final class ArrangementModel {
    /** A perspective's id, with its groups for a narrow window and for a wide one. */
    public record Wishes(String perspective, List<ViewGroup> narrow, List<ViewGroup> wide) {
        public static Wishes of(Perspective perspective) {
            return new Wishes(
                    perspective.id(),
                    List.copyOf(perspective.arrangement(false)),
                    List.copyOf(perspective.arrangement(true)));
        }

        public static Wishes none(String perspective) {
            return new Wishes(perspective, List.of(), List.of());
        }
    }

    private final ArrangementStore store;
    private final Listeners<Runnable> listeners = new Listeners<>();
    /** The views that code has opened or closed, and the large ones in their windows: for all perspectives, not stored. */
    private final Map<String, Boolean> requests = new HashMap<>();

    private Wishes wishes = Wishes.none(Perspective.PLAY);
    private List<ViewInfo> views = List.of();
    private Room room = new Room(false, true, true);
    private Arrangement stored = Arrangement.EMPTY;

    public ArrangementModel(Settings settings) {
        store = new ArrangementStore(settings);
    }

    /** Calls the listener after each change. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    /** Turns to that perspective, and to the views that belong in it, in their order. */
    public void follow(Wishes perspective, List<ViewInfo> itsViews) {
        wishes = perspective;
        views = List.copyOf(itsViews);
        stored = store.load(wishes.perspective());
        listeners.tell(Runnable::run);
    }

    public String perspective() {
        return wishes.perspective();
    }

    public Room room() {
        return room;
    }

    public void setRoom(Room now) {
        if (!now.equals(room)) {
            room = now;
            listeners.tell(Runnable::run);
        }
    }

    public List<ViewInfo> views() {
        return views;
    }

    public Optional<ViewInfo> view(String id) {
        return views.stream().filter(view -> view.id().equals(id)).findFirst();
    }

    public String title(String id) {
        return view(id).map(ViewInfo::title).orElse(id);
    }

    public boolean isLarge(String id) {
        return view(id).filter(ViewInfo::isLarge).isPresent();
    }

    /** Whether the view is on a side for which the window has no room. */
    public boolean isFolded(String id) {
        return complete()
                .groupOf(id)
                .filter(group -> !room.allows(group.side()))
                .isPresent();
    }

    /** Whether code has closed the view. */
    public boolean isRefused(String id) {
        return !requests.getOrDefault(id, true);
    }

    /** The open views, where they are on the screen. */
    public Arrangement shown() {
        return shownAfter(UnaryOperator.identity());
    }

    /** The same, as it would be after a move. */
    public Arrangement shownAfter(UnaryOperator<Arrangement> move) {
        Arrangement all = complete();
        return move.apply(all).keeping(id -> isOpen(all, id)).fitted(room);
    }

    public void change(UnaryOperator<Arrangement> change) {
        Arrangement before = complete();
        Arrangement after = change.apply(before);
        // Until the user moves a view, the perspective's groups go on following the window's width.
        save(
                after.groups().equals(before.groups())
                        ? after.withGroups(stored.groups())
                        : after.keeping(id -> !isTransient(after, id) || isWished(id)));
    }

    /** Makes a change that takes an open view somewhere, and brings it to the front there. */
    public void move(String id, UnaryOperator<Arrangement> move) {
        if (isLarge(id)) {
            setOpen(id, true, move);
        } else {
            change(all -> move.apply(all).withFront(id));
        }
    }

    /** The user opens or closes a view, in this perspective and at later starts. */
    public void setOpen(String id, boolean wanted) {
        setOpen(id, wanted, UnaryOperator.identity());
    }

    private void setOpen(String id, boolean wanted, UnaryOperator<Arrangement> move) {
        requests.remove(id);
        change(before -> {
            Arrangement all = move.apply(before);
            if (!isTransient(all, id)) {
                return (wanted ? all.withFront(id) : all).withOpen(id, wanted);
            }
            if (wanted) {
                requests.put(id, true);
            }
            return all;
        });
    }

    /** Code opens or closes a view, in every perspective that it belongs in, until the program ends. */
    public void request(String id, boolean wanted) {
        if (isLarge(id) && wanted) {
            setOpen(id, true);
        } else {
            requests.put(id, wanted);
            change(all -> wanted && all.groupOf(id).isPresent() ? all.withFront(id) : all);
        }
    }

    /** The view's provider has gone, and its successor starts afresh. The view keeps its place. */
    public void forgetRequest(String id) {
        requests.remove(id);
    }

    public void reset() {
        requests.values().removeIf(wanted -> !wanted);
        save(Arrangement.EMPTY);
    }

    private void save(Arrangement changed) {
        if (!changed.equals(stored)) {
            stored = changed;
            store.save(wishes.perspective(), stored);
        }
        listeners.tell(Runnable::run);
    }

    private List<Group> wishedGroups() {
        return (room.wide() ? wishes.wide() : wishes.narrow())
                .stream().map(Group::of).toList();
    }

    private Arrangement complete() {
        return stored.completed(
                wishedGroups(), views.stream().filter(view -> !view.isFixed()).toList());
    }

    private boolean isOpen(Arrangement all, String id) {
        return view(id).filter(view -> !view.isFixed())
                .map(view -> requests.getOrDefault(
                        id,
                        !isTransient(all, id)
                                && all.open().getOrDefault(id, view.opensAtStart() || view.isLarge() || isWished(id))))
                .orElse(false);
    }

    /** A large view in its own window comes when it is called, as a dialog does. */
    private boolean isTransient(Arrangement all, String id) {
        return isLarge(id) && all.isOn(Side.WINDOW, id) && !isWishedInWindow(id);
    }

    private boolean isWished(String id) {
        return wishedGroups().stream().anyMatch(group -> group.views().contains(id));
    }

    private boolean isWishedInWindow(String id) {
        return Arrangement.EMPTY.withGroups(wishedGroups()).isOn(Side.WINDOW, id);
    }
}
