package gomoku.study.puzzles;

import gomoku.api.app.Settings;
import java.util.List;
import java.util.Optional;

/** Narrows a set of puzzles to the rule that the user last chose. A set with none of that rule is left whole. */
public final class RuleFilter {
    private static final String CHOSEN = "study.puzzleRule";

    private final Settings settings;
    private final List<Puzzle> all;

    RuleFilter(Settings settings, List<Puzzle> all) {
        this.settings = settings;
        this.all = all;
    }

    /** The ids of the rule sets that the puzzles are played by. */
    public List<String> rules() {
        return all.stream().map(puzzle -> puzzle.start().ruleId()).distinct().toList();
    }

    public Optional<String> chosen() {
        return settings.get(CHOSEN).filter(rules()::contains);
    }

    void choose(Optional<String> ruleId) {
        ruleId.ifPresentOrElse(id -> settings.put(CHOSEN, id), () -> settings.remove(CHOSEN));
    }

    List<Puzzle> puzzles() {
        return chosen().map(id -> all.stream()
                        .filter(puzzle -> puzzle.start().ruleId().equals(id))
                        .toList())
                .orElse(all);
    }
}
