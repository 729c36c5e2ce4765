package gomoku.gomocup.brain;

import gomoku.api.board.Board;
import gomoku.gomocup.protocol.ProtocolLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The lines that follow {@code BOARD}, {@code YXBOARD} or {@code SWAP2BOARD}, up to {@code DONE}. */
final class StoneList {
    private static final int MOST_ENTRIES = 2 * Board.MAX_SIZE * Board.MAX_SIZE;

    private final List<String> entries = new ArrayList<>();

    private StoneList() {}

    /** Reads the whole list before any of it is judged, so that a bad entry costs one ERROR and no more. */
    static StoneList read(ProtocolLine first, Manager manager, Predicate<String> isCommand)
            throws CommandException, InterruptedException {
        StoneList list = new StoneList();
        String text = first.rest();
        while (!list.addUntilDone(text)) {
            ProtocolLine line = manager.next();
            if (isCommand.test(line.word())) {
                manager.putBack();
                throw new CommandException(first.word() + " was not closed with DONE.");
            }
            text = line.toString();
        }
        return list;
    }

    /** Closes up "7, 7, 1", which people type, to the "7,7,1" that managers send. */
    static String withoutSpaces(String text) {
        return text.replace(" ,", ",").replace(", ", ",");
    }

    /** The entries of the form {@code x,y,field}, on an empty board. */
    ProtocolBoard owned(int size) throws CommandException {
        ProtocolBoard stones = ProtocolBoard.none(size);
        for (String entry : entries) {
            int comma = entry.lastIndexOf(',');
            String field = comma > entry.indexOf(',') ? entry.substring(comma + 1) : "";
            if (!field.equals("1") && !field.equals("2")) {
                throw new CommandException("Expected x,y,1 or x,y,2 but got \"" + ProtocolLine.excerpt(entry) + "\".");
            }
            stones = stones.with(entry.substring(0, comma), field.equals("1"));
        }
        return stones;
    }

    /** The entries of the form {@code x,y} as alternate moves, the first being the engine's own. */
    ProtocolBoard alternating(int size) throws CommandException {
        ProtocolBoard stones = ProtocolBoard.none(size);
        for (String entry : entries) {
            stones = stones.with(entry.replaceFirst("^([^,]*,[^,]*),[12]$", "$1"), stones.ownTurn());
        }
        return stones;
    }

    private boolean addUntilDone(String text) {
        for (String entry : withoutSpaces(text).split(" ", -1)) {
            if (entry.equalsIgnoreCase("DONE")) {
                return true;
            }
            // A longer list must repeat a point, and is refused for that.
            if (!entry.isEmpty() && entries.size() <= MOST_ENTRIES) {
                entries.add(ProtocolLine.excerpt(entry));
            }
        }
        return false;
    }
}
