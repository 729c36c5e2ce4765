package gomoku.arena.results;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.arena.stats.Estimate;
import gomoku.arena.stats.Sprt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Standings as a table with notes under it, the same in the terminal and in the window. */
public record CrossTable(List<String> headings, List<List<String>> rows, List<String> notes) {
    public static CrossTable of(Standings standings) {
        List<Integer> ranking = standings.ranking();
        // With two players, the columns for each opponent would only repeat the totals.
        List<Integer> opponents = ranking.size() > 2 ? ranking : List.of();
        List<String> headings = new ArrayList<>(List.of(
                tr("Player"),
                tr("Won"),
                tr("Lost"),
                tr("Drawn"),
                tr("Score"),
                tr("Elo"),
                tr("95% interval"),
                tr("Forfeits"),
                tr("Per move")));
        IntStream.rangeClosed(1, opponents.size()).forEach(rank -> headings.add(tr("v {0}", rank)));
        List<List<String>> rows = new ArrayList<>();
        for (int entrant : ranking) {
            List<String> row = new ArrayList<>();
            row.add((rows.size() + 1) + ". " + standings.plan().name(entrant));
            row.addAll(totals(standings.total(entrant)));
            opponents.forEach(opponent -> row.add(record(standings.between(entrant, opponent))));
            rows.add(row);
        }
        return new CrossTable(headings, rows, notes(standings));
    }

    /** What the figures do not say: the forfeits, and where the sequential test stands. */
    public static List<String> notes(Standings standings) {
        List<String> notes = new ArrayList<>();
        standings.ranking().forEach(entrant -> notes.addAll(forfeitNotes(standings, entrant)));
        if (!notes.isEmpty()) {
            notes.add(tr("Forfeits count in the score, but their game pairs are left out of Elo. "
                    + "A match with forfeits proves little about strength."));
        }
        standings.plan().sprt().ifPresent(test -> notes.add(sprtNote(standings, test)));
        return notes;
    }

    /** Wins, losses and draws, as "12-7-1". */
    public static String record(MatchScore tally) {
        return tally.games() == 0 ? NumberFormats.NONE : tally.wins() + "-" + tally.losses() + "-" + tally.draws();
    }

    private static List<String> totals(MatchScore total) {
        Optional<Estimate> elo = total.elo();
        OptionalDouble millis = total.timeUsed().meanMillis();
        return List.of(
                Integer.toString(total.wins()),
                Integer.toString(total.losses()),
                Integer.toString(total.draws()),
                total.score().isPresent() ? NumberFormats.percent(total.score().getAsDouble()) : NumberFormats.NONE,
                elo.map(estimate -> NumberFormats.elo(estimate.value())).orElse(NumberFormats.NONE),
                elo.map(NumberFormats::eloInterval).orElse(NumberFormats.NONE),
                Integer.toString(total.forfeits()),
                millis.isPresent() ? NumberFormats.millis(millis.getAsDouble()) : NumberFormats.NONE);
    }

    private static List<String> forfeitNotes(Standings standings, int entrant) {
        MatchScore total = standings.total(entrant);
        String name = standings.plan().name(entrant);
        List<String> notes = new ArrayList<>();
        if (total.forfeitWins() > 0) {
            notes.add(trn(total.forfeitWins(), "{1} won {0} game by forfeit.", "{1} won {0} games by forfeit.", name));
        }
        if (total.forfeits() > 0) {
            notes.add(trn(
                    total.forfeits(),
                    "{1} forfeited {0} game: {2} on time, {3} by failing.",
                    "{1} forfeited {0} games: {2} on time, {3} by failing.",
                    name,
                    total.timeForfeits(),
                    total.forfeits() - total.timeForfeits()));
        }
        standings.forfeits().stream()
                .filter(forfeit -> forfeit.entrant() == entrant)
                .forEach(forfeit -> notes.add("  " + tr("Game {0}: {1}", forfeit.game(), forfeit.cause())));
        return notes;
    }

    private static String sprtNote(Standings standings, Sprt test) {
        String name = standings.plan().name(0);
        String conclusion = switch (standings.verdict()) {
            case H1 -> tr("H1 accepted, {0}'s lead is more than {1} Elo", name, NumberFormats.elo(test.elo0()));
            case H0 -> tr("H0 accepted, {0}'s lead is less than {1} Elo", name, NumberFormats.elo(test.elo1()));
            case UNDECIDED -> tr("undecided");
        };
        return tr(
                "SPRT: {0} (LLR {1}, bounds {2} and {3}).",
                conclusion,
                hundredths(test.llr(standings.between(0, 1).pairs())),
                hundredths(test.lowerBound()),
                hundredths(test.upperBound()));
    }

    private static String hundredths(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
