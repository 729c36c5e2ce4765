package gomoku.verify;

import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.BoardService;
import java.util.List;
import java.util.Optional;

/** The program's services, through which a plug-in is met just as a game would meet it. */
record GameServices(BoardService boards, Catalog catalog, AiRunner runner) {
    List<String> ruleSets() {
        return catalog.ruleSets().stream().map(Catalog.Entry::id).toList();
    }

    /** The openings that suit these conditions. */
    List<String> openings(String rule, int size) {
        return usable(catalog.openings(rule, size));
    }

    boolean plays(String ai, String rule, int size) {
        return boards.referee(rule, size).isAccepted()
                && usable(catalog.opponents(rule, size)).contains(ai);
    }

    /** Asks the AI all that menus do, and tells whether that got it set aside. */
    Optional<String> whySetAside(String ai, List<String> rules) {
        for (String rule : rules) {
            catalog.analysts(rule, GameSettings.DEFAULT.size());
            catalog.friendlyOpponent(rule, GameSettings.DEFAULT.size());
            catalog.strongestOpponent(rule, GameSettings.DEFAULT.size());
        }
        catalog.optionsOf(ai);
        // Under no rule set, being set aside is the only problem that it can have.
        return catalog.opponent(ai, "", GameSettings.DEFAULT.size()).flatMap(Catalog.Entry::problem);
    }

    private static List<String> usable(List<Catalog.Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.problem().isEmpty())
                .map(Catalog.Entry::id)
                .toList();
    }
}
