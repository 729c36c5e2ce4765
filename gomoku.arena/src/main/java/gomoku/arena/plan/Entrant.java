package gomoku.arena.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A player in a tournament: the id of its AI, the values of that AI's options, its book, and a name that tells it from another entry of the same AI. */
public record Entrant(String name, String id, Map<String, String> options, Optional<Path> book) {
    public Entrant(String name, String id) {
        this(name, id, Map.of(), Optional.empty());
    }

    /** The same entrants, with "#2", "#3" and so on after a name that has occurred before. */
    public static List<Entrant> withDistinctNames(List<Entrant> entrants) {
        Set<String> taken = new HashSet<>();
        List<Entrant> distinct = new ArrayList<>();
        for (Entrant entrant : entrants) {
            String name = entrant.name;
            for (int copy = 2; !taken.add(name); copy++) {
                name = entrant.name + "#" + copy;
            }
            distinct.add(new Entrant(name, entrant.id, entrant.options, entrant.book));
        }
        return distinct;
    }
}
