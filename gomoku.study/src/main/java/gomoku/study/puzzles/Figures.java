package gomoku.study.puzzles;

import gomoku.api.record.Node;
import gomoku.study.notebook.Notebook;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The positions of a tree that are chosen for teaching. They bear SGF's standard property for a printed figure. */
public final class Figures {
    private static final String FIGURE = "FG";

    private record Place(Optional<Place> parent, Node node) {}

    private Figures() {}

    public static boolean isChosen(Node node) {
        return node.properties().containsKey(FIGURE);
    }

    /** Chooses the position on the board, or drops it if it was chosen. */
    public static void toggle(Notebook notebook) {
        notebook.setProperty(FIGURE, isChosen(notebook.cursor().node()) ? List.of() : List.of(""));
    }

    static Node chosen(Node node) {
        return node.withProperties(Map.of(FIGURE, List.of("")));
    }

    /** The name that another program has given the figure, after its flags and a colon. */
    static Optional<String> nameOf(Node node) {
        return node.properties().getOrDefault(FIGURE, List.of()).stream()
                .map(value -> value.replaceFirst("^[0-9]*:?", "").strip())
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    /** The way from the root to each, the main line first, and at most so many. */
    static List<List<Node>> in(Node root, int most, BooleanSupplier cancelled) {
        List<List<Node>> paths = new ArrayList<>();
        Deque<Place> open = new ArrayDeque<>(List.of(new Place(Optional.empty(), root)));
        while (!open.isEmpty() && paths.size() < most && !cancelled.getAsBoolean()) {
            Place place = open.pop();
            if (isChosen(place.node())) {
                Deque<Node> path = new ArrayDeque<>();
                for (Optional<Place> at = Optional.of(place);
                        at.isPresent();
                        at = at.get().parent()) {
                    path.push(at.get().node());
                }
                paths.add(List.copyOf(path));
            }
            List<Node> children = place.node().children();
            for (int i = children.size() - 1; i >= 0; i--) {
                open.push(new Place(Optional.of(place), children.get(i)));
            }
        }
        return paths;
    }
}
