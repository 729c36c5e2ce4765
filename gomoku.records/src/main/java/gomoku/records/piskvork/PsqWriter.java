package gomoku.records.piskvork;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.records.tree.Alternation;
import gomoku.records.tree.Grid;
import gomoku.records.tree.Inventory;
import gomoku.support.Printable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes a game as GomocupJudge does, since its last line is the only place for the rule. */
final class PsqWriter {
    private static final Map<String, String> LEAGUES = Map.of(
            "freestyle",
            "Freestyle",
            "standard",
            "Standard",
            "renju",
            "Renju",
            "omok",
            "Omok",
            "caro",
            "Caro",
            "caro-exact",
            "Caro-exact");
    private static final Pattern ENGINE_FILE = Pattern.compile("(?i)pbrain-[\\w.+-]+");

    private final GameRecord game;
    private final Alternation line;
    private final List<Point> stones;

    PsqWriter(GameRecord game) {
        this.game = game;
        this.line = Alternation.ofLine(game);
        this.stones = line.moves().stream()
                .takeWhile(move -> move.point().isPresent())
                .flatMap(move -> move.point().stream())
                .toList();
    }

    List<String> leftOut() {
        Set<Inventory.Item> held = EnumSet.of(Inventory.Item.NAMES, Inventory.Item.SIZE, Inventory.Item.TIMES);
        if (LEAGUES.containsKey(game.ruleId())) {
            held.add(Inventory.Item.RULE);
        }
        if (isDrawn()) {
            held.add(Inventory.Item.RESULT);
        }
        List<String> more = new ArrayList<>(line.leftOut());
        if (!isWhole()) {
            more.add(tr("the pass at move {0} with all that follows", stones.size() + 1));
        }
        return Inventory.leftOut(game, held, more);
    }

    String text() {
        Grid grid = new Grid(game.size());
        Map<Point, Duration> times = new HashMap<>();
        for (Node node : game.line()) {
            node.action()
                    .filter(Action::isMove)
                    .flatMap(Action::point)
                    .ifPresent(point -> times.put(point, node.spent().orElse(Duration.ZERO)));
        }
        StringJoiner rows = new StringJoiner("\r\n", "", "\r\n");
        rows.add("Piskvorky " + grid.size() + "x" + grid.size() + ", 0:0, 0");
        for (Point stone : stones) {
            long millis = times.getOrDefault(stone, Duration.ZERO).toMillis();
            rows.add((grid.x(stone) + 1) + "," + (grid.y(stone) + 1) + "," + millis);
        }
        rows.add(name(Colour.BLACK)).add(name(Colour.WHITE)).add("-1");
        return rows.add(resultNumber() + "," + LEAGUES.getOrDefault(game.ruleId(), "Unknown"))
                .toString();
    }

    /** With no prepared opening, the judge's number is the winning colour. */
    private int resultNumber() {
        if (game.result().isEmpty() || !isWhole()) {
            return -1;
        }
        return game.result()
                .get()
                .winner()
                .map(winner -> winner == Colour.BLACK ? 1 : 2)
                .orElse(0);
    }

    private boolean isWhole() {
        return stones.size() == line.moves().size();
    }

    private boolean isDrawn() {
        return resultNumber() == 0;
    }

    /** Piskvork takes the line for an engine's file unless it begins with "homo-". That also keeps it from passing for a move. */
    private String name(Colour colour) {
        String name = Printable.words(game.name(game.seatOf(colour)));
        return ENGINE_FILE.matcher(name).matches()
                ? name
                : ((colour == Colour.BLACK ? "homo-1 " : "homo-2 ") + name).strip();
    }
}
