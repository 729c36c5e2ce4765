package gomoku.arena.results;

import static gomoku.api.text.Text.trn;

import gomoku.arena.plan.Plan;
import gomoku.arena.plan.Schedule;
import gomoku.arena.stats.Sprt;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A tournament's results at one moment.
 *
 * @param table each entrant's tally against each other, both by their places in the plan
 * @param forfeits each entrant's first few forfeits
 */
public record Standings(
        Plan plan, int played, List<List<MatchScore>> table, List<Forfeit> forfeits, Sprt.Verdict verdict) {
    /** A game that an entrant forfeited, and why. */
    public record Forfeit(int game, int entrant, String cause) {}

    public int scheduled() {
        return new Schedule(plan).size();
    }

    /** A phrase such as "12 of 100 games". */
    public String count() {
        return trn(scheduled(), "{1} of {0} game", "{1} of {0} games", played);
    }

    /** Whether nothing is left to play. */
    public boolean isComplete() {
        return played == scheduled() || verdict != Sprt.Verdict.UNDECIDED;
    }

    public MatchScore between(int entrant, int opponent) {
        return table.get(entrant).get(opponent);
    }

    public MatchScore total(int entrant) {
        return table.get(entrant).stream().reduce(MatchScore.NONE, MatchScore::plus);
    }

    /** The entrants, the one with the best score first. */
    public List<Integer> ranking() {
        return IntStream.range(0, table.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        entrant -> -total(entrant).score().orElse(0.5)))
                .toList();
    }
}
