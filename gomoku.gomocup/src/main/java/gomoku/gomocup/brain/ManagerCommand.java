package gomoku.gomocup.brain;

import gomoku.gomocup.protocol.ProtocolLine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One command, with the lines that belong to it. They are read whole before any is judged, so that a bad one costs one
 * ERROR and no more.
 *
 * @param entries the words between the keyword and {@code DONE}; empty if the command has no list, or it was not closed
 * @param arrival when its last line was read, by {@link System#nanoTime}
 */
record ManagerCommand(Keyword keyword, ProtocolLine line, Optional<List<String>> entries, long arrival) {
    /** Whether it asks for the move at once. Piskvork does so with a time limit, which it restores afterwards. */
    boolean stopsSearch() {
        return keyword == Keyword.YXSTOP
                || keyword == Keyword.STOP
                || line.toString().equalsIgnoreCase("INFO timeout_turn 0");
    }

    List<String> list() throws CommandException {
        return entries.orElseThrow(() -> new CommandException(keyword + " was not closed with DONE."));
    }

    /** The point that follows the keyword. */
    String point() {
        return CommandReader.withoutSpaces(line.rest());
    }

    /** The number that follows the keyword. */
    long number(long least, long most) throws CommandException {
        OptionalLong number = InfoSettings.number(line.rest());
        if (number.isEmpty() || number.getAsLong() < least || number.getAsLong() > most) {
            throw new CommandException(keyword + " takes a number from " + least + " to " + most + ", not \""
                    + ProtocolLine.excerpt(line.rest()) + "\".");
        }
        return number.getAsLong();
    }
}
