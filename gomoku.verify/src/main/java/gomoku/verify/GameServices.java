package gomoku.verify;

import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.rules.BoardService;
import java.util.List;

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

    private static List<String> usable(List<Catalog.Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.problem().isEmpty())
                .map(Catalog.Entry::id)
                .toList();
    }
}
