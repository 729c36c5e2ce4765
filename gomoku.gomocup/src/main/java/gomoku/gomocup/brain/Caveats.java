package gomoku.gomocup.brain;

import gomoku.api.app.Catalog;
import java.util.HashSet;
import java.util.Set;

/** Tells the manager, once for each cause, that the AI is below its strength. */
final class Caveats {
    private final Set<String> toldRules = new HashSet<>();
    private final Set<String> told = new HashSet<>();
    private final Catalog catalog;
    private final String aiId;
    private final Manager manager;

    Caveats(Catalog catalog, String aiId, Manager manager) {
        this.catalog = catalog;
        this.aiId = aiId;
        this.manager = manager;
    }

    /** Asking the AI can take a moment, so this is for when no turn's clock is running. */
    void tell(String ruleId, int size) {
        if (toldRules.add(ruleId)) {
            catalog.opponent(aiId, ruleId, size).flatMap(Catalog.Entry::caveat).ifPresent(this::tell);
        }
    }

    void tell(String caveat) {
        if (told.add(caveat)) {
            manager.say("MESSAGE " + caveat);
        }
    }
}
