package gomoku.records.database;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.text.Results;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Words;
import gomoku.records.tree.LineBuilder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** The export of RenjuOffline: XML in which each fact of a game is a child element. */
@Component
public final class RenjuOfflineFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("RenjuOffline database"), List.of("xml"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final Pattern GAME =
            Pattern.compile("(?is)<game\\s*>(?=.{0,4000}?<black[\\s/>]).{0,4000}?<(?:board|moves)[\\s/>]");
    private static final int SIZE = 15;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        return GAME.matcher(TextSpan.head(file)).find() ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        if (recognise(file) == Match.NO) {
            throw new FormatException(
                    tr("No game was found in it. Of XML, the databases of RenjuNet and RenjuOffline can be read."));
        }
        List<TextSpan> games = XmlElement.find(file, "game");
        games.forEach(game -> file.defer(() -> parse(game)));
        XmlElement.checkComplete(file, games.size());
    }

    private static ParsedGame parse(TextSpan element) throws FormatException {
        XmlElement source = XmlElement.parse(element);
        LineBuilder game = new LineBuilder(SIZE, element::place);
        String rule = source.get("rule");
        List<String> meant = RuleNames.suggestedBy(rule);
        game.rule(meant.size() == 1 ? meant.get(0) : "");
        game.ruleHints(RuleNames.OF_RENJU_PROGRAMS);
        game.addAll(source.get(source.get("board").isEmpty() ? "moves" : "board"));
        OpeningSteps.addTo(game, rule, "", source.get("alt5"));
        for (Colour colour : Colour.values()) {
            game.name(colour, source.get(colour.id()));
        }
        game.result(result(Words.plain(source.get("winner")), Words.plain(source.get("winby"))));
        game.property("DT", date(source));
        game.property("SO", "RenjuOffline " + source.get("id"));
        game.property("GKR", rule);
        return game.build();
    }

    private static Optional<Outcome> result(String winner, String how) {
        if (winner.equals("draw") || how.equals("draw")) {
            return Optional.of(Results.DRAWN);
        }
        return Stream.of(Colour.values())
                .filter(colour -> colour.id().equals(winner))
                .findAny()
                .map(colour -> Results.win(colour, how));
    }

    private static String date(XmlElement source) {
        return Stream.of(source.get("start_time"), source.get("creation_time"))
                .filter(seconds -> seconds.matches("[1-9][0-9]{8,9}"))
                .map(seconds -> LocalDate.ofInstant(Instant.ofEpochSecond(Long.parseLong(seconds)), ZoneOffset.UTC)
                        .toString())
                .findFirst()
                .orElse("");
    }
}
