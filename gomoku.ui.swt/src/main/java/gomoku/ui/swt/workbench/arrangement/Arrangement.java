package gomoku.ui.swt.workbench.arrangement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Where the views of one perspective are, immutable. A view is in at most one group, and keeps its place there while it
 * is closed or its bundle is absent. A change that names a view without a place changes nothing.
 *
 * @param groups from top to bottom on each side, or from left to right
 * @param open whether a view is open, where the user has said so
 * @param fronts the views that were brought to the front, the latest first
 * @param sizes the width or height of a side in points, where the user has set it
 */
public record Arrangement(
        List<Group> groups, Map<String, Boolean> open, List<String> fronts, Map<Side, Integer> sizes) {
    public static final Arrangement EMPTY = new Arrangement(List.of(), Map.of(), List.of(), Map.of());

    public Arrangement {
        Set<String> seen = new HashSet<>();
        groups = groups.stream()
                .map(group -> group.keeping(seen::add))
                .flatMap(group -> group.side() == Side.WINDOW
                        ? group.views().stream().map(id -> alone(id, Side.WINDOW))
                        : Stream.of(group))
                .filter(group -> !group.views().isEmpty())
                .sorted(Comparator.comparing(Group::side))
                .toList();
        open = Map.copyOf(open);
        fronts = fronts.stream().distinct().toList();
        sizes = Map.copyOf(sizes);
    }

    private static Group alone(String id, Side side) {
        return new Group(side, Group.USUAL_WEIGHT, List.of(id));
    }

    public List<Group> on(Side side) {
        return groups.stream().filter(group -> group.side() == side).toList();
    }

    public Optional<Group> groupOf(String id) {
        return groups.stream().filter(group -> group.views().contains(id)).findFirst();
    }

    public boolean isOn(Side side, String id) {
        return groupOf(id).filter(group -> group.side() == side).isPresent();
    }

    public String front(Group group) {
        return fronts.stream().filter(group.views()::contains).findFirst().orElse(group.first());
    }

    public Arrangement withFront(String id) {
        List<String> hidden = groupOf(id).map(Group::views).orElse(List.of());
        Stream<String> others = fronts.stream().filter(front -> !hidden.contains(front));
        return new Arrangement(
                groups, open, Stream.concat(Stream.of(id), others).toList(), sizes);
    }

    public Arrangement withOpen(String id, boolean wanted) {
        return new Arrangement(groups, with(open, id, wanted), fronts, sizes);
    }

    public Arrangement withSize(Side side, int points) {
        return new Arrangement(groups, open, fronts, with(sizes, side, Math.max(0, points)));
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> changed = new HashMap<>(map);
        changed.put(key, value);
        return changed;
    }

    Arrangement withGroups(List<Group> others) {
        return new Arrangement(others, open, fronts, sizes);
    }

    /** Sets the weight of the view's group. */
    public Arrangement withWeight(String id, int weight) {
        return withGroups(map(group -> group.views().contains(id) ? group.withWeight(weight) : group));
    }

    /** Puts the view in a group of its own, after the others on that side. */
    public Arrangement placed(String id, Side side) {
        List<Group> changed = without(id);
        changed.add(alone(id, side));
        return withGroups(changed);
    }

    /** Makes the view the last tab of the heaviest group on that side, or the side's first group. */
    public Arrangement joined(String id, Side side) {
        return withGroups(without(id)).on(side).stream()
                .max(Comparator.comparingInt(Group::weight))
                .map(group -> stacked(id, group.last(), true))
                .orElseGet(() -> placed(id, side));
    }

    /** Makes the view the tab before or after another. */
    public Arrangement stacked(String id, String other, boolean after) {
        if (id.equals(other) || groupOf(other).isEmpty()) {
            return this;
        }
        List<Group> changed = without(id);
        changed.replaceAll(group -> {
            int index = group.views().indexOf(other);
            return index < 0 ? group : group.withView(after ? index + 1 : index, id);
        });
        return withGroups(changed);
    }

    /** Puts the view in a group of its own, before or after the group of another view, or the one that it leaves. */
    public Arrangement split(String id, String other, boolean after) {
        return groupOf(other)
                .map(neighbour -> {
                    List<Group> changed = without(id);
                    changed.add(
                            groups.indexOf(neighbour) + (after ? 1 : 0),
                            new Group(neighbour.side(), neighbour.weight(), List.of(id)));
                    return withGroups(changed);
                })
                .orElse(this);
    }

    /** Gives a place to each view that has none: with its fellows in the perspective's groups, or else on its side. */
    Arrangement completed(List<Group> wishes, List<ViewInfo> views) {
        Arrangement all = this;
        for (Group wish : wishes) {
            Group rest = wish.keeping(all::lacks);
            Optional<Group> fellows = wish.views().stream()
                    .map(all::groupOf)
                    .flatMap(Optional::stream)
                    .findFirst();
            all = all.withGroups(
                    Stream.concat(all.groups.stream(), Stream.of(rest)).toList());
            if (fellows.isPresent()) {
                String last = fellows.get().last();
                for (String id : rest.views()) {
                    all = all.stacked(id, last, true);
                    last = id;
                }
            }
        }
        for (ViewInfo view : views) {
            if (all.lacks(view.id())) {
                all = all.joined(view.id(), Side.of(view.place()));
            }
        }
        return all;
    }

    /** Only those views, and only the groups that have one. */
    Arrangement keeping(Predicate<String> wanted) {
        return withGroups(map(group -> group.keeping(wanted)));
    }

    /** With the views of the sides for which there is no room as tabs on the right. */
    Arrangement fitted(Room room) {
        Arrangement fitted = this;
        for (Group group : groups) {
            if (!room.allows(group.side())) {
                for (String id : group.views()) {
                    fitted = fitted.joined(id, Side.RIGHT);
                }
            }
        }
        return fitted;
    }

    private boolean lacks(String id) {
        return groupOf(id).isEmpty();
    }

    /** A group that this empties is still in the list, so that the others keep their indexes. */
    private List<Group> without(String id) {
        return new ArrayList<>(map(group -> group.keeping(view -> !view.equals(id))));
    }

    private List<Group> map(UnaryOperator<Group> change) {
        return groups.stream().map(change).toList();
    }
}
