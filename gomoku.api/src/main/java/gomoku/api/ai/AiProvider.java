package gomoku.api.ai;

import gomoku.api.options.Option;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that adds an opponent. It is a factory: each game gets a player of its own. */
@ConsumerType
public interface AiProvider {
    /** The name on the command line and in settings, such as "patterns" or "minimax:3". */
    String id();

    /** The name in menus. */
    String name();

    /** A sentence on how it plays, shown beside the name. */
    default String summary() {
        return "";
    }

    /** Whether it plays legally under these rules on this size. It is offered only where it does. */
    default boolean supports(RuleSet rules, int size) {
        return true;
    }

    /** What a user should know about this player under these rules, such as that it plays them more weakly. */
    default Optional<String> caveat(RuleSet rules) {
        return Optional.empty();
    }

    /** A rough rank from 0 (random) to 100. Menus are sorted by it, and the strongest gives hints. */
    default int strength() {
        return 0;
    }

    /** Whether a new user should meet this opponent first. */
    default boolean suitsNewcomers() {
        return false;
    }

    /**
     * Its Elo rating, if that has been measured, on the scale on which {@code minimax:1} has 600. Games against it then
     * count for the user's own rating.
     */
    default OptionalInt rating() {
        return OptionalInt.empty();
    }

    /** The id of the AI of which this is only another name. It can be named, but lists show that one alone. */
    default Optional<String> aliasOf() {
        return Optional.empty();
    }

    /** Whether its view of a position is worth asking for, so that the study board offers it for analysis. */
    default boolean analyses() {
        return true;
    }

    /** Whether it starts another program. If so it plays only where the user names it, and never gives hints. */
    default boolean isExternal() {
        return false;
    }

    /**
     * What the user can set for each seat that it fills. Keys need no prefix. For threads, hash and pondering, use the
     * factories of {@link AiOptions}. The values arrive in {@link #create}, and a change makes a new player.
     */
    default List<Option<?>> declaredOptions() {
        return List.of();
    }

    /** Called on the thread that will make every call to the player. */
    AiPlayer create(AiOptions options) throws Exception;
}
