package gomoku.gomocup.host;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.gomocup.protocol.Coordinates;
import gomoku.gomocup.protocol.RuleNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a position as the command that asks for a move in it. */
final class BoardCommand {
    private static final String OWN = ",1";
    private static final String OPPONENTS = ",2";

    private BoardCommand() {}

    /**
     * Whether the position cannot be told without passes. Many engines go by the order of the stones and ignore whose
     * they are, and under renju the number of moves is all that tells an engine its colour.
     */
    static boolean needsPasses(Position position, RuleNumber rule) {
        Colour own = position.toMove();
        int behind = position.board().stones(own.other()).size()
                - position.board().stones(own).size();
        return rule == RuleNumber.RENJU ? behind != movesBehind(own) : behind != 0 && behind != 1;
    }

    /** The command for an engine whose board is empty. */
    static List<String> question(Position position, RuleNumber rule) {
        Coordinates coordinates = new Coordinates(position.board().size());
        Colour own = position.toMove();
        List<String> mine = stones(position, own, coordinates);
        List<String> theirs = stones(position, own.other(), coordinates);
        if (needsPasses(position, rule)) {
            pad(theirs, mine.size() + movesBehind(own));
            pad(mine, theirs.size() - movesBehind(own));
        }
        if (mine.isEmpty() && theirs.isEmpty()) {
            return List.of("BEGIN");
        }
        // The sides alternate, and the opponent comes last.
        List<String> lines = new ArrayList<>(List.of("BOARD"));
        for (int fromEnd = Math.max(mine.size(), theirs.size()); fromEnd > 0; fromEnd--) {
            if (fromEnd <= mine.size()) {
                lines.add(mine.get(mine.size() - fromEnd) + OWN);
            }
            if (fromEnd <= theirs.size()) {
                lines.add(theirs.get(theirs.size() - fromEnd) + OPPONENTS);
            }
        }
        lines.add("DONE");
        return lines;
    }

    /** The stones of one colour: those that were set up, and then those that were played, in order. */
    private static List<String> stones(Position position, Colour colour, Coordinates coordinates) {
        Stream<Point> played = position.moves().stream().flatMap(move -> move.point().stream());
        return Stream.concat(position.start().board().stones(colour).stream(), played)
                .filter(point -> position.board().holds(point, colour))
                .map(coordinates::format)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static int movesBehind(Colour toMove) {
        return toMove == Colour.BLACK ? 0 : 1;
    }

    private static void pad(List<String> stones, int length) {
        while (stones.size() < length) {
            stones.add(Coordinates.PASS);
        }
    }
}
