package gomoku.records.database;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.records.text.RuleNames;
import gomoku.records.tree.LineBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts back the opening's decisions, which databases keep beside the moves: a letter for each chance to swap, and the
 * fifth moves that were not kept. The referee checks them when the game is replayed.
 */
final class OpeningSteps {
    /** A protocol's steps: m a move, s a chance to swap, c the count, x the longer road, o the offers and the pick. */
    private static final Map<String, List<String>> SCRIPTS = Map.of(
            "rif", List.of("mmmsmo"),
            "yamaguchi", List.of("mmmcsmo"),
            "soosyrv-8", List.of("mmmsmcso"),
            "taraguchi-10", List.of("msmsmsmsms", "msmsmsmxo"),
            "swap", List.of("mmms"));

    private static final Pattern SWAPS = Pattern.compile("[R-]{1,8}");

    private OpeningSteps() {}

    /**
     * Says in the game's comment what is known, and follows the protocol too if that is all that it needs.
     *
     * @param swaps such as "R--R-"
     * @param rejected free text, which is taken for offers if it is only points
     */
    static void addTo(LineBuilder game, String ruleName, String swaps, String rejected) {
        RuleNames.remarkOnOpening(ruleName).ifPresent(game::warn);
        String choices = swaps.toUpperCase(Locale.ROOT);
        if (SWAPS.matcher(choices).matches()) {
            game.comment(tr(
                    "Opening: {0}",
                    choices.chars()
                            .mapToObj(choice -> choice == 'R' ? tr("swapped") : tr("not swapped"))
                            .collect(Collectors.joining(", "))));
        }
        if (!rejected.isEmpty()) {
            game.comment(tr("Rejected fifth moves: {0}", rejected));
        }
        Ruling<List<Action>> listed = MoveList.parse(rejected);
        List<Point> offers = listed.isAccepted()
                ? listed.value().stream().flatMap(move -> move.point().stream()).toList()
                : List.of();
        Optional<String> id = RuleNames.openingOf(ruleName)
                .filter(any -> SWAPS.matcher(choices).matches());
        id.map(SCRIPTS::get).orElse(List.of()).stream()
                .filter(script -> script.contains("o") == !offers.isEmpty())
                .flatMap(script -> follow(script, game.moves(), choices, offers).stream())
                .findFirst()
                .ifPresent(steps -> game.opening(id.orElseThrow(), steps));
    }

    private static Optional<List<Action>> follow(
            String script, List<Action> moves, String swaps, List<Point> rejected) {
        Deque<Action> left = new ArrayDeque<>(moves);
        List<Action> steps = new ArrayList<>();
        int choice = 0;
        for (char step : script.toCharArray()) {
            boolean needsAStone = step == 'm' || step == 'o';
            if (needsAStone
                    ? left.isEmpty() || left.getFirst().point().isEmpty()
                    : step == 's' && choice == swaps.length()) {
                return Optional.empty();
            }
            switch (step) {
                case 'm' -> steps.add(left.pop());
                case 's' -> steps.add(swaps.charAt(choice++) == 'R' ? Action.SWAP : Action.STAY);
                case 'c' -> steps.add(Action.count(rejected.size() + 1));
                case 'x' -> steps.add(Action.EXTEND);
                default -> {
                    Point kept = left.pop().point().orElseThrow();
                    Stream.concat(Stream.of(kept), rejected.stream())
                            .distinct()
                            .map(Action::offer)
                            .forEach(steps::add);
                    steps.add(Action.pick(kept));
                }
            }
        }
        steps.addAll(left);
        return swaps.indexOf('R', choice) < 0 ? Optional.of(steps) : Optional.empty();
    }
}
