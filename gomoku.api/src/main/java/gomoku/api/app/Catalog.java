package gomoku.api.app;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.game.GameSettings;
import gomoku.api.options.Option;
import gomoku.api.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ProviderType;

/** The service that lists the rule sets, opening protocols and AIs that are installed at this moment. */
@ProviderType
public interface Catalog {
    /** One item of a menu. It holds no plug-in's objects. */
    @ProviderType
    interface Entry {
        /** What settings, files and the command line call it. */
        String id();

        /** What menus call it. */
        String name();

        /** A sentence or two about it; empty text if it gives none. */
        String summary();

        /** What the help says about it: plain text, with an empty line between paragraphs. */
        default String explanation() {
            return summary();
        }

        /** Why it cannot be chosen under the conditions asked about. */
        Optional<String> problem();

        /** What a user should know before choosing it. */
        Optional<String> caveat();

        /** An AI's {@link gomoku.api.ai.AiProvider#strength()}, from 0 to 100; 0 for anything else. */
        int strength();

        /** An AI's {@link gomoku.api.ai.AiProvider#rating()}. */
        OptionalInt rating();

        /** The id under which the lists have it, which differs from {@link #id()} for an AI's alias. */
        String listedId();
    }

    /** The rule sets: the default first, and the others by name. */
    List<Entry> ruleSets();

    /** The opening protocols by name. One that does not suit these conditions has a {@link Entry#problem()}. */
    List<Entry> openings(String ruleId, int size);

    /** The AIs, weakest first, and each under one id. */
    List<Entry> opponents(String ruleId, int size);

    /** The AI with that id, as {@link #opponents} would list it. No other AI is asked anything. */
    Optional<Entry> opponent(String id, String ruleId, int size);

    /** What a user should know about the AIs that these settings seat, each thing once. */
    default List<String> caveats(GameSettings game) {
        return Stream.of(Seat.values())
                .flatMap(seat -> opponent(game.player(seat), game.ruleId(), game.size()).stream())
                .flatMap(entry -> entry.caveat().stream())
                .distinct()
                .toList();
    }

    /** The AIs that can analyse under these conditions, weakest first. */
    List<Entry> analysts(String ruleId, int size);

    /** The AI that a new user should meet. */
    Optional<Entry> friendlyOpponent(String ruleId, int size);

    /** The AI that gives hints. */
    Optional<Entry> strongestOpponent(String ruleId, int size);

    /** The options that a player declares; none for a person. Refused if it is not installed, or fails to say. */
    Ruling<List<Option<?>>> optionsOf(String playerId);

    /**
     * Checks a player that the user typed, and returns its id: "human", an installed AI, or one that an {@link
     * AiScheme} provides and that is listed from then on. This can start programs later, so never pass it a file's text.
     */
    Ruling<String> admit(String playerId);

    /** Calls the listener, on any thread, after each change. */
    Subscription subscribe(Runnable listener);
}
