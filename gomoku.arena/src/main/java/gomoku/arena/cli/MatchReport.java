package gomoku.arena.cli;

import static gomoku.api.text.Text.trn;

import gomoku.arena.plan.Plan;
import gomoku.arena.results.CrossTable;
import gomoku.arena.results.MatchScore;
import gomoku.arena.results.NumberFormats;
import gomoku.arena.results.Standings;
import gomoku.arena.stats.Estimate;
import gomoku.arena.stats.Sprt;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A match's standings as text and as JSON. */
final class MatchReport {
    private MatchReport() {}

    /** What a line of progress says about the results so far. */
    static String interim(Standings standings) {
        Plan plan = standings.plan();
        if (standings.played() == 0) {
            return "";
        }
        int shown = plan.entrants().size() == 2 || plan.gauntlet()
                ? 0
                : standings.ranking().get(0);
        MatchScore total = standings.total(shown);
        int forfeits = IntStream.range(0, plan.entrants().size())
                .map(entrant -> standings.total(entrant).forfeits())
                .sum();
        return "; " + plan.name(shown) + " " + CrossTable.record(total)
                + plan.sprt()
                        .map(test -> String.format(Locale.ROOT, ", LLR %.2f", test.llr(total.pairs())))
                        .orElse("")
                + (forfeits == 0 ? "" : ", " + trn(forfeits, "{0} forfeit", "{0} forfeits"));
    }

    static void print(Standings standings, PrintStream out) {
        CrossTable table = CrossTable.of(standings);
        TerminalRun.printTable(out, table.headings(), table.rows(), 1, table.notes());
    }

    static Map<String, @Nullable Object> json(Standings standings, Path folder) {
        Plan plan = standings.plan();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put(
                "standings",
                standings.ranking().stream()
                        .map(entrant -> standing(standings, entrant))
                        .toList());
        fields.put("games", standings.played());
        fields.put("complete", standings.isComplete());
        plan.sprt().ifPresent(test -> fields.put("sprt", sprt(standings, test)));
        fields.put("rule", plan.conditions().ruleId());
        fields.put("size", plan.conditions().size());
        fields.put("seed", plan.seed());
        fields.put("folder", folder.toString());
        return fields;
    }

    private static Map<String, @Nullable Object> standing(Standings standings, int entrant) {
        Map<String, @Nullable Object> fields = tally(standings.plan().name(entrant), standings.total(entrant));
        fields.put(
                "forfeitCauses",
                standings.forfeits().stream()
                        .filter(forfeit -> forfeit.entrant() == entrant)
                        .map(Standings.Forfeit::cause)
                        .toList());
        fields.put(
                "against",
                standings.ranking().stream()
                        .filter(opponent -> standings.between(entrant, opponent).games() > 0)
                        .map(opponent -> tally(standings.plan().name(opponent), standings.between(entrant, opponent)))
                        .toList());
        return fields;
    }

    private static Map<String, @Nullable Object> tally(String name, MatchScore tally) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("player", name);
        fields.put("wins", tally.wins());
        fields.put("losses", tally.losses());
        fields.put("draws", tally.draws());
        fields.put("score", NumberFormats.forJson(tally.score().orElse(Double.NaN)));
        Estimate elo = tally.elo().orElse(Estimate.UNKNOWN);
        fields.put("elo", NumberFormats.forJson(elo.value()));
        fields.put("eloLow", NumberFormats.forJson(elo.low()));
        fields.put("eloHigh", NumberFormats.forJson(elo.high()));
        fields.put("pairs", tally.pairs().counts());
        fields.put("forfeits", tally.forfeits());
        fields.put("timeForfeits", tally.timeForfeits());
        fields.put("forfeitWins", tally.forfeitWins());
        fields.put(
                "millisPerMove",
                NumberFormats.forJson(tally.timeUsed().meanMillis().orElse(Double.NaN)));
        return fields;
    }

    private static Map<String, @Nullable Object> sprt(Standings standings, Sprt test) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("verdict", standings.verdict().name().toLowerCase(Locale.ROOT));
        fields.put("llr", NumberFormats.forJson(test.llr(standings.between(0, 1).pairs())));
        fields.put("lower", NumberFormats.forJson(test.lowerBound()));
        fields.put("upper", NumberFormats.forJson(test.upperBound()));
        fields.put("elo0", test.elo0());
        fields.put("elo1", test.elo1());
        return fields;
    }
}
