package gomoku.api.library;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** One game of the library, as a table lists it. What is unknown is empty text. */
@ProviderType
public interface LibraryGame {
    /** Its number, which no other game of this library has had or will have. */
    int id();

    /** The player who held the colour after any swaps. */
    String name(Colour colour);

    /** "black", "white", "draw" or "unknown". */
    String result();

    /** The result as a table has it, with Black's score first: "1–0", "0–1", "½–½" or "?". */
    default String score() {
        return switch (result()) {
            case "black" -> "1–0";
            case "white" -> "0–1";
            case "draw" -> "½–½";
            default -> "?";
        };
    }

    /** As its file had it, such as "2024-01-02". */
    String date();

    /** The tournament or match. */
    String event();

    /** The rule set's id. */
    String ruleId();

    /** The board's number of lines each way. */
    int size();

    /** The name of its first three moves in the current language, if they are one of the 26 openings. */
    String opening();

    /** The stones and passes of the game as played, without any set-up. */
    List<Move> moves();

    /** How many those are. */
    default int moveCount() {
        return moves().size();
    }
}
