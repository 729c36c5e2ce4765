package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Position;
import java.util.List;
import java.util.stream.Collectors;

/** What a plug-in did wrong, and what its author should change. */
record Fault(String detail, String fix) {
    /** Adds the position, as the commands take it, so that the author can see the fault again. */
    Fault at(Position position) {
        int size = position.board().size();
        return new Fault(tr("{0} On {1}x{1}, position: {2}", detail, size, written(position)), fix);
    }

    /** A class that is missing can fail any check, and the cure is the same for all. */
    String advice() {
        return detail.contains("NoClassDefFoundError") || detail.contains("ClassNotFoundException")
                ? tr("Name that class's package in the manifest's Import-Package header. If the class is your own,"
                        + " check its spelling and that it is in the jar.")
                : fix;
    }

    private static String written(Position position) {
        Board board = position.board();
        if (position.start().board().stoneCount() > 0) {
            return joined(board.stones(Colour.BLACK)) + "/" + joined(board.stones(Colour.WHITE)) + "/"
                    + position.toMove().id().charAt(0);
        }
        return position.moveCount() == 0 ? tr("the empty board") : joined(position.moves());
    }

    private static String joined(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining());
    }

    /** The reason is the guard's. */
    static Fault setAside(String reason) {
        return new Fault(
                reason, tr("Return at once from every call, and keep little memory. The log shows where it was."));
    }
}
