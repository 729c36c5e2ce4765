package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.text.Text;
import gomoku.arena.fairness.Balance;
import gomoku.arena.play.Tournament;
import gomoku.arena.results.NumberFormats;
import gomoku.arena.stats.Estimate;
import gomoku.arena.stats.ScoreSample;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What self-play has shown, as text and as JSON. */
final class FairnessReport {
    private static final List<Text> HEADINGS = List.of(
            Text.of("Rule"),
            Text.of("Size"),
            Text.of("Opening"),
            Text.of("Won-lost-drawn"),
            Text.of("First seat"),
            Text.of("95% interval"),
            Text.of("Black"),
            Text.of("Moves"),
            Text.of("Favoured"));
    private static final int TEXT_COLUMNS = 3;

    private FairnessReport() {}

    static void print(List<Balance> balances, PrintStream out) {
        List<String> notes = balances.stream()
                .flatMap(balance -> warnings(balance).stream()
                        .map(warning -> balance.variant().folderName() + ": " + warning))
                .toList();
        TerminalRun.printTable(
                out,
                HEADINGS.stream().map(Text::toString).toList(),
                balances.stream().map(FairnessReport::row).toList(),
                TEXT_COLUMNS,
                notes);
    }

    static Map<String, @Nullable Object> json(Balance balance, Tournament tournament) {
        Estimate score = balance.firstSeat().estimate().orElse(Estimate.UNKNOWN);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("rule", balance.variant().ruleId());
        fields.put("size", balance.variant().size());
        fields.put("opening", balance.variant().protocol().orElse(null));
        fields.put("player", tournament.plan().name(0));
        fields.put("games", balance.games());
        fields.put("wins", balance.firstSeat().count(1));
        fields.put("losses", balance.firstSeat().count(0));
        fields.put("draws", balance.firstSeat().count(0.5));
        fields.put("score", NumberFormats.forJson(score.value()));
        fields.put("scoreLow", NumberFormats.forJson(score.low()));
        fields.put("scoreHigh", NumberFormats.forJson(score.high()));
        fields.put("favoured", favoured(balance));
        fields.put(
                "blackScore",
                NumberFormats.forJson(
                        balance.black().estimate().orElse(Estimate.UNKNOWN).value()));
        fields.put("meanMoves", NumberFormats.forJson(balance.meanMoves().orElse(Double.NaN)));
        fields.put("differentGames", balance.different());
        fields.put("forfeits", balance.forfeits());
        fields.put("warnings", warnings(balance));
        fields.put("complete", tournament.standings().isComplete());
        fields.put("seed", tournament.plan().seed());
        fields.put("folder", tournament.path().toString());
        return fields;
    }

    private static List<String> row(Balance balance) {
        ScoreSample first = balance.firstSeat();
        return List.of(
                balance.variant().ruleId(),
                Integer.toString(balance.variant().size()),
                balance.variant().protocolName(),
                first.count(1) + "-" + first.count(0) + "-" + first.count(0.5),
                share(first),
                first.estimate()
                        .map(score -> tr(
                                "{0} to {1}", NumberFormats.percent(score.low()), NumberFormats.percent(score.high())))
                        .orElse(NumberFormats.NONE),
                share(balance.black()),
                Long.toString(Math.round(balance.meanMoves().orElse(0))),
                inWords(balance.favoured()));
    }

    private static String inWords(Balance.Favoured favoured) {
        return switch (favoured) {
            case FIRST -> tr("first");
            case SECOND -> tr("second");
            case UNPROVEN -> tr("unproven");
        };
    }

    private static String share(ScoreSample sample) {
        return sample.estimate()
                .map(score -> NumberFormats.percent(score.value()))
                .orElse(NumberFormats.NONE);
    }

    private static String favoured(Balance balance) {
        return balance.favoured().name().toLowerCase(Locale.ROOT);
    }

    private static List<String> warnings(Balance balance) {
        List<String> warnings = new ArrayList<>();
        if (balance.forfeits() > 0) {
            warnings.add(trn(balance.forfeits(), "Left out {0} forfeited game.", "Left out {0} forfeited games."));
        }
        if (balance.isRepetitive()) {
            warnings.add(trn(
                    balance.different(),
                    "Only {0} different game in {1}: the player repeats itself, so the score says little about the rules.",
                    "Only {0} different games in {1}: the player repeats itself, so the score says little about the rules.",
                    balance.games()));
        }
        return warnings;
    }
}
