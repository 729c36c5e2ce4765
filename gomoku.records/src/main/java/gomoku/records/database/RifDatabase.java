package gomoku.records.database;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.records.text.Results;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Warnings;
import gomoku.records.text.Words;
import gomoku.records.tree.LineBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tables of a RenjuNet database, and what they make of one of its games. */
final class RifDatabase {
    private static final List<String> TABLES = List.of("city", "rule", "player", "tournament");
    private static final XmlElement UNKNOWN = new XmlElement(Map.of());
    private static final int SIZE = 15;

    /** For a file without the table of rules. All the other ids are renju. */
    private static final Set<String> GOMOKU_RULE_IDS = Set.of("7", "11", "15", "28");

    private static final String GOMOKU_CATEGORY = "2";

    /** Unknown parts of a date are zeros, and a year may be mistyped. */
    private static final Pattern DATE =
            Pattern.compile("(?:19|20)[0-9]{2}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12][0-9]|3[01]))?)?(?![0-9])");

    /** By table and id, such as "player 12". */
    private final Map<String, XmlElement> rows = new HashMap<>();

    private RifDatabase() {}

    static void read(RecordFormat.Reading file) throws FormatException {
        RifDatabase database = new RifDatabase();
        Warnings skipped = new Warnings();
        int games = 0;
        for (TextSpan element : XmlElement.find(file, String.join("|", TABLES) + "|game")) {
            if (XmlElement.isNamed(element, "game")) {
                file.defer(() -> database.game(element));
                games++;
            } else {
                database.addRow(element, skipped);
            }
        }
        if (games == 0) {
            throw new FormatException(tr("No game was found in it. RenjuNet's database has them as <game> elements."));
        }
        skipped.toList().forEach(file::warn);
        XmlElement.checkComplete(file, games);
    }

    private void addRow(TextSpan element, Warnings skipped) {
        String table = TABLES.stream()
                .filter(name -> XmlElement.isNamed(element, name))
                .findAny()
                .orElseThrow();
        try {
            XmlElement row = XmlElement.parse(element);
            rows.put(table + " " + row.get("id"), row);
        } catch (FormatException malformed) {
            skipped.add(() -> tr("{0} That <{1}> is left out.", malformed.getMessage(), table));
        }
    }

    private ParsedGame game(TextSpan element) throws FormatException {
        XmlElement source = XmlElement.parse(element);
        XmlElement tournament = row("tournament", source.get("tournament"));
        String ruleId = source.get("rule").isEmpty() ? tournament.get("rule") : source.get("rule");
        XmlElement rule = row("rule", ruleId);
        boolean gomoku = rule.get("category").isEmpty()
                ? GOMOKU_RULE_IDS.contains(ruleId)
                : rule.get("category").equals(GOMOKU_CATEGORY);

        LineBuilder game = new LineBuilder(SIZE, element::place);
        game.rule(gomoku ? "standard" : "renju");
        game.addAll(source.get("move"));
        OpeningSteps.addTo(game, rule.get("name"), source.get("swap"), source.get("alt"));
        game.comment(source.get("info"));
        for (Colour colour : Colour.values()) {
            XmlElement player = row("player", source.get(colour.id()));
            game.name(colour, player.get("name") + " " + player.get("surname"));
            game.property(colour == Colour.BLACK ? "GKNB" : "GKNW", player.get("native_name"));
        }
        game.result(result(source.get("bresult"), game));
        game.property("EV", tournament.get("name"));
        game.property("RO", source.get("round"));
        game.property("DT", date(tournament));
        game.property("PC", row("city", tournament.get("city")).get("name"));
        game.property("SO", "RenjuNet " + source.get("id"));
        game.property("GKR", rule.get("name"));
        return game.build();
    }

    private XmlElement row(String table, String id) {
        return rows.getOrDefault(table + " " + id, UNKNOWN);
    }

    private static Optional<Outcome> result(String blacksScore, LineBuilder game) {
        return switch (Words.plain(blacksScore).replace(',', '.')) {
            case "1", "1.0" -> Optional.of(Results.win(Colour.BLACK, ""));
            case "0", "0.0" -> Optional.of(Results.win(Colour.WHITE, ""));
            case "0.5", ".5" -> Optional.of(Results.DRAWN);
            case "" -> Optional.empty();
            default -> {
                game.warn(Words.unknownResult(blacksScore));
                yield Optional.empty();
            }
        };
    }

    /** A game has no date of its own. */
    private static String date(XmlElement tournament) {
        String month = tournament.get("month");
        return Stream.of(
                        tournament.get("start"),
                        tournament.get("year") + (month.length() == 1 ? "-0" : "-") + month,
                        tournament.get("end"))
                .map(DATE::matcher)
                .filter(Matcher::lookingAt)
                .map(Matcher::group)
                .findFirst()
                .orElse("");
    }
}
