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

    /** The command for an engine whose board is empty. */
    static List<String> question(Position position, RuleNumber rule) {
        Coordinates coordinates = new Coordinates(position.board().size());
        Colour own = position.toMove();
        List<String> mine = stones(position, own, coordinates);
        List<String> theirs = stones(position, own.other(), coordinates);
        if (rule == RuleNumber.RENJU) {
            // The engine learns its colour only from the number of moves, so passes make up for missing stones.
            int lead = own == Colour.BLACK ? 0 : 1;
            pad(theirs, mine.size() + lead);
            pad(mine, theirs.size() - lead);
        }
        if (mine.isEmpty() && theirs.isEmpty()) {
            return List.of("BEGIN");
        }
        // Many engines ignore the last field and go by the order, so the sides alternate and the opponent comes last.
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

    private static void pad(List<String> stones, int length) {
        while (stones.size() < length) {
            stones.add(Coordinates.PASS);
        }
    }
}
