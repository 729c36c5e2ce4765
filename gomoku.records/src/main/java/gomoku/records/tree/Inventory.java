package gomoku.records.tree;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.board.Outcome;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import gomoku.support.Printable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a game holds besides its moves, so that a format can say which of it is lost. */
public final class Inventory {
    /** The things that some formats hold and others do not. */
    public enum Item {
        VARIATIONS,
        COMMENTS,
        LABELS,
        MARKS,
        NAMES,
        RESULT,
        RULE,
        SIZE,
        OPENING,
        CLOCKS,
        TIMES,
        HEAD,
        PROPERTIES
    }

    private static final int USUAL_SIZE = 15;
    private static final int PROPERTIES_NAMED = 8;

    private final Map<Item, String> phrases = new EnumMap<>(Item.class);
    private final Map<Item, Integer> counts = new EnumMap<>(Item.class);
    private final Set<String> properties = new TreeSet<>();

    private Inventory(GameRecord game) {
        game.root().forEach(this::count);
        counted(Item.VARIATIONS, count -> trn(count, "{0} variation", "{0} variations"));
        counted(Item.COMMENTS, count -> trn(count, "{0} comment", "{0} comments"));
        counted(Item.LABELS, count -> trn(count, "{0} label", "{0} labels"));
        counted(Item.MARKS, count -> trn(count, "{0} mark", "{0} marks"));
        note(Item.NAMES, !(game.name(Seat.FIRST) + game.name(Seat.SECOND)).isEmpty(), tr("the players' names"));
        note(Item.RESULT, game.result().filter(result -> !isOnTheBoard(result)).isPresent(), tr("the result"));
        note(Item.RULE, true, tr("the rule ({0})", game.ruleId()));
        note(Item.SIZE, game.size() != USUAL_SIZE, tr("the board's size ({0})", game.size()));
        note(
                Item.OPENING,
                game.openingId().isPresent() || has(Item.OPENING),
                tr("the opening protocol with its decisions"));
        note(Item.CLOCKS, game.timeControl().isTimed() || has(Item.CLOCKS), tr("the clocks"));
        note(Item.TIMES, has(Item.TIMES), tr("the thinking times"));
        note(Item.HEAD, game.head() < game.root().mainLine().size() - 1, tr("the take-back at the end"));
        note(Item.PROPERTIES, !properties.isEmpty(), tr("other SGF properties ({0})", propertyNames()));
    }

    /** A phrase for each thing that the game has and that is not among those held, followed by the format's own. */
    public static List<String> leftOut(GameRecord game, Set<Item> held, List<String> more) {
        Map<Item, String> lost = new Inventory(game).phrases;
        lost.keySet().removeAll(held);
        return Stream.concat(lost.values().stream(), more.stream()).toList();
    }

    /** Whether replaying the moves gives this result again. */
    public static boolean isOnTheBoard(Outcome result) {
        return switch (result.reason()) {
            case LINE, FOUL, FULL_BOARD, PASSES, RULE -> true;
            default -> false;
        };
    }

    private void count(Node node) {
        add(Item.VARIATIONS, node.children().size() - 1);
        add(Item.COMMENTS, node.comment().isEmpty() ? 0 : 1);
        node.marks().forEach(mark -> add(mark.shape() == Mark.Shape.LABEL ? Item.LABELS : Item.MARKS, 1));
        add(Item.OPENING, node.action().filter(action -> !action.isMove()).isPresent() ? 1 : 0);
        add(Item.CLOCKS, node.clocks().isPresent() ? 1 : 0);
        add(Item.TIMES, node.spent().filter(time -> !time.isZero()).isPresent() ? 1 : 0);
        if (!node.properties().isEmpty()) {
            properties.addAll(node.properties().keySet());
        }
    }

    private void add(Item item, int number) {
        if (number > 0) {
            counts.merge(item, number, Integer::sum);
        }
    }

    private boolean has(Item item) {
        return counts.containsKey(item);
    }

    private void counted(Item item, IntFunction<String> phrase) {
        note(item, has(item), phrase.apply(counts.getOrDefault(item, 0)));
    }

    private void note(Item item, boolean present, String phrase) {
        if (present) {
            phrases.put(item, Printable.words(phrase));
        }
    }

    private String propertyNames() {
        String more = properties.size() > PROPERTIES_NAMED ? ", ..." : "";
        return properties.stream().limit(PROPERTIES_NAMED).collect(Collectors.joining(", ", "", more));
    }
}
