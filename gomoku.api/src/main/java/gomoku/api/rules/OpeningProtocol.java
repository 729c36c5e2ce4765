package gomoku.api.rules;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that directs the first steps of a game, as a pure function of what has happened so far. */
@ConsumerType
public interface OpeningProtocol {
    /** The name in files and on the command line, in lower case, such as "swap2". */
    String id();

    /** The name in menus. */
    String name();

    /** One or two sentences that explain the procedure. */
    default String summary() {
        return "";
    }

    /** The procedure in full, for the help: plain text, with an empty line between paragraphs. */
    default String explanation() {
        return summary();
    }

    /** Whether it makes sense under these rules on this size. It is offered only where it does. */
    boolean suits(RuleSet rules, int size);

    /** The decision that is due; empty once the opening is over, and for every state after that. */
    Optional<Decision> next(GameState state);

    /** What players call the opening on the board, if it has a name. */
    default Optional<String> openingName(GameState state) {
        return Optional.empty();
    }
}
