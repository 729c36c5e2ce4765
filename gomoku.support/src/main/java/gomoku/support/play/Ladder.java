package gomoku.support.play;

import gomoku.api.app.Catalog;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The opponents for a game as a player meets them: the levels of one AI to climb, and the others beside them. */
public record Ladder(List<Catalog.Entry> levels, List<Catalog.Entry> others) {
    /** The levels are the rated AIs whose ids begin, before any colon, as that of the newcomers' opponent does. */
    public static Ladder of(Catalog catalog, String ruleId, int size) {
        Optional<String> family = catalog.friendlyOpponent(ruleId, size).map(Ladder::family);
        Predicate<Catalog.Entry> isLevel = ai -> ai.rating().isPresent() && family.equals(Optional.of(family(ai)));
        List<Catalog.Entry> all = catalog.opponents(ruleId, size).stream()
                .filter(ai -> ai.problem().isEmpty())
                .toList();
        return new Ladder(
                all.stream().filter(isLevel).toList(),
                all.stream().filter(isLevel.negate()).toList());
    }

    private static String family(Catalog.Entry ai) {
        return ai.id().split(":", 2)[0];
    }

    public List<Catalog.Entry> all() {
        return Stream.concat(levels.stream(), others.stream()).toList();
    }

    /** The weakest level that is stronger than that opponent. */
    public Optional<Catalog.Entry> above(Catalog.Entry opponent) {
        return levels.stream().filter(level -> compare(level, opponent) > 0).findFirst();
    }

    /** The strongest level that is weaker than that opponent. */
    public Optional<Catalog.Entry> below(Catalog.Entry opponent) {
        return levels.stream().filter(level -> compare(level, opponent) < 0).reduce((weaker, stronger) -> stronger);
    }

    /** The level that gives a player of that rating the most even game. */
    public Optional<Catalog.Entry> nearest(int rating) {
        return levels.stream()
                .min(Comparator.comparingInt(level -> Math.abs(level.rating().orElseThrow() - rating)));
    }

    private static int compare(Catalog.Entry level, Catalog.Entry other) {
        return other.rating().isPresent()
                ? Integer.compare(level.rating().orElseThrow(), other.rating().getAsInt())
                : Integer.compare(level.strength(), other.strength());
    }
}
