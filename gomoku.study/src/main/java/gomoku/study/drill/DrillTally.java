package gomoku.study.drill;

import java.util.Map;

/**
 * How many of a drill's questions have each mastery.
 *
 * @param isComplete false if the library is too large for all the new ones to be counted
 */
public record DrillTally(Map<Mastery, Integer> counts, boolean isComplete) {
    public int count(Mastery mastery) {
        return counts.getOrDefault(mastery, 0);
    }

    public int known() {
        return count(Mastery.KNOWN) + count(Mastery.RELEARNT);
    }

    public int total() {
        return counts.values().stream().mapToInt(count -> count).sum();
    }
}
