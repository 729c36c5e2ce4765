package gomoku.ui.swt.workbench.arrangement;

import gomoku.api.ui.ViewGroup;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The ids of the views under one row of tabs. The groups on a side share it by their weights. */
public record Group(Side side, int weight, List<String> views) {
    static final int USUAL_WEIGHT = 100;

    public Group {
        weight = Math.max(USUAL_WEIGHT / 10, Math.min(weight, USUAL_WEIGHT * 10));
        views = List.copyOf(views);
    }

    static Group of(ViewGroup wish) {
        return new Group(Side.of(wish.place()), (int) Math.round(wish.weight() * USUAL_WEIGHT), wish.views());
    }

    public String first() {
        return views.get(0);
    }

    public String last() {
        return views.get(views.size() - 1);
    }

    Group keeping(Predicate<String> wanted) {
        return new Group(side, weight, views.stream().filter(wanted).toList());
    }

    Group withWeight(int other) {
        return new Group(side, other, views);
    }

    Group withView(int index, String id) {
        return new Group(
                side,
                weight,
                Stream.of(views.subList(0, index), List.of(id), views.subList(index, views.size()))
                        .flatMap(List::stream)
                        .toList());
    }
}
