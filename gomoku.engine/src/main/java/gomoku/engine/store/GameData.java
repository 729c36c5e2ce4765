package gomoku.engine.store;

import gomoku.api.board.Outcome;
import gomoku.api.clock.Clocks;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All of a live game that outlasts the program. It refers to plug-ins by id only.
 *
 * @param pairing the person and the AI who have played all of it, from the empty board, if any have
 */
public record GameData(
        GameRecord record,
        GameSettings settings,
        Clocks clocks,
        int takeBacksUsed,
        int hintsUsed,
        Optional<Pairing> pairing,
        Series series) {
    /** The players may still change until each side has made a move. */
    private static final int FIRST_MOVES = 2;

    public static GameData of(GameRecord record, GameSettings settings, Series series) {
        return new GameData(record, settings, record.clocks(), 0, 0, Optional.empty(), series);
    }

    public GameData withRecord(GameRecord changed) {
        return new GameData(changed, settings, clocks, takeBacksUsed, hintsUsed, pairing, series);
    }

    public GameData withResult(Optional<Outcome> result) {
        return withRecord(record.toBuilder().result(result).build());
    }

    public GameData withSettings(GameSettings changed) {
        return new GameData(
                record.toBuilder().rule(changed.ruleId()).build(),
                changed,
                clocks,
                takeBacksUsed,
                hintsUsed,
                pairing,
                series);
    }

    public GameData withClocks(Clocks changed) {
        return new GameData(record, settings, changed, takeBacksUsed, hintsUsed, pairing, series);
    }

    public GameData withTakeBacksUsed(int count) {
        return new GameData(record, settings, clocks, count, hintsUsed, pairing, series);
    }

    public GameData withHintsUsed(int count) {
        return new GameData(record, settings, clocks, takeBacksUsed, count, pairing, series);
    }

    GameData withPairing(Optional<Pairing> changed) {
        return new GameData(record, settings, clocks, takeBacksUsed, hintsUsed, changed, series);
    }

    /** Adds a step at the head and makes it the main line. What was there before stays, as a variation. */
    public GameData playing(Node step) {
        List<Node> line = record.line();
        boolean isBeginning = record.head() < FIRST_MOVES
                && line.stream().allMatch(node -> node.setUp().isEmpty());
        return withChildrenAtEnd(line, withFirst(step, line.get(line.size() - 1).children()), line.size())
                .withPairing(Pairing.of(settings).filter(now -> isBeginning || pairing.equals(Optional.of(now))));
    }

    /** The game without the step at that depth of its main line, and without all that follows from it. */
    GameData cutAt(int depth) {
        List<Node> line = record.line().subList(0, depth);
        List<Node> children = line.get(depth - 1).children();
        return withChildrenAtEnd(line, children.subList(1, children.size()), depth - 1)
                .withResult(Optional.empty());
    }

    private GameData withChildrenAtEnd(List<Node> line, List<Node> last, int head) {
        Node tail = line.get(line.size() - 1).withChildren(last);
        for (int depth = line.size() - 2; depth >= 0; depth--) {
            List<Node> children = new ArrayList<>(line.get(depth).children());
            children.set(0, tail);
            tail = line.get(depth).withChildren(children);
        }
        return withRecord(record.toBuilder().root(tail).head(head).build());
    }

    /** The seat's points in the series, this game included. */
    public double score(Seat seat) {
        double won = record.result()
                .map(result -> result.winner()
                        .map(colour -> record.seatOf(colour) == seat ? 1.0 : 0.0)
                        .orElse(0.5))
                .orElse(0.0);
        return series.pointsOf(seat) + won;
    }

    /** A step that the tree already has keeps its comment and its continuations, and gets the new times. */
    private static List<Node> withFirst(Node step, List<Node> siblings) {
        List<Node> children = new ArrayList<>(siblings);
        Node first = step;
        for (Node known : siblings) {
            boolean isSame = known.action().equals(step.action())
                    && known.setUp().isEmpty()
                    && (known.colour().isEmpty() || known.colour().equals(step.colour()));
            if (isSame) {
                children.remove(known);
                first = step.spent().map(known::withSpent).orElse(known);
                first = step.clocks().map(first::withClocks).orElse(first);
                break;
            }
        }
        children.add(0, first);
        return children;
    }
}
