package gomoku.gomocup.host;

import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.ProtocolLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Asks Rapfi for several lines or among some points, and reads the block of INFO lines in which it reports each. The protocol cannot ask
 * whether an engine knows these commands, and one that does not would stay silent, so no other is sent them.
 */
final class MultiPv {
    private static final Pattern COUNT = Pattern.compile("\\d{1,3}");
    private static final Pattern NODES = Pattern.compile("\\d{1,18}");
    private static final Pattern EVAL = Pattern.compile("([+-]?)(M?)(\\d{1,9})");
    private static final Pattern WIN_RATE = Pattern.compile("0(?:\\.\\d+)?|1|\\d(?:\\.\\d+)?e-\\d*[1-9]\\d?");
    private static final List<String> KEYS = List.of("PV", "DEPTH", "TOTALNODES", "EVAL", "WINRATE", "BESTLINE");

    private final Map<String, String> block = new HashMap<>();
    private final Board board;

    MultiPv(Board board) {
        this.board = board;
    }

    /** The commands that take the place of a {@code BEGIN} or a {@code BOARD} with its stones. */
    static List<String> question(List<String> plain, Turn turn) {
        List<String> lines = new ArrayList<>(List.of("YXBOARD"));
        lines.addAll(plain.size() == 1 ? List.of("DONE") : plain.subList(1, plain.size()));
        lines.add("YXBLOCKRESET");
        if (!turn.budget().searchMoves().isEmpty()) {
            Board board = turn.position().board();
            List<Point> allowed = turn.allowedPoints();
            lines.add("YXBLOCK");
            board.vacantPoints().stream()
                    .filter(point -> !allowed.contains(point))
                    .map(new Coordinates(board.size())::format)
                    .forEach(lines::add);
            lines.add("DONE");
        }
        lines.addAll(List.of("INFO show_detail 2", "YXNBEST " + turn.budget().lines()));
        return lines;
    }

    /** Takes in a line of the engine's, and returns a thought if it ends a block. */
    Optional<Thought> accept(ProtocolLine line) {
        ProtocolLine entry = ProtocolLine.of(line.rest());
        if (!line.word().equals("INFO") || !KEYS.contains(entry.word())) {
            return Optional.empty();
        }
        if (!entry.toString().equals("PV DONE")) {
            block.put(entry.word(), entry.rest());
            return Optional.empty();
        }
        Optional<Thought> thought = thought();
        block.clear();
        return thought;
    }

    private Optional<Thought> thought() {
        List<Point> points = MessageParser.playable(
                new Coordinates(board.size()).findAll(block.getOrDefault("BESTLINE", "")), board);
        Thought.Builder thought = Thought.about(points);
        value("PV", COUNT).ifPresent(index -> thought.rank(Integer.parseInt(index.group()) + 1));
        value("DEPTH", COUNT).ifPresent(depth -> thought.depth(Integer.parseInt(depth.group())));
        value("TOTALNODES", NODES).ifPresent(nodes -> thought.nodes(Long.parseLong(nodes.group())));
        value("WINRATE", WIN_RATE).ifPresent(rate -> thought.winRate(Double.parseDouble(rate.group())));
        value("EVAL", EVAL).ifPresent(eval -> evaluate(eval, thought));
        return points.isEmpty() ? Optional.empty() : Optional.of(thought.build());
    }

    private static void evaluate(MatchResult eval, Thought.Builder thought) {
        int value = Integer.parseInt(eval.group(1) + eval.group(3));
        if (eval.group(2).isEmpty()) {
            thought.score(value);
        } else if (value != 0) {
            thought.winIn(value);
        }
    }

    private Optional<Matcher> value(String key, Pattern form) {
        return Optional.ofNullable(block.get(key)).map(form::matcher).filter(Matcher::matches);
    }
}
