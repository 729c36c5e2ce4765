package gomoku.records.movelist;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.api.text.Text;
import gomoku.records.text.Mentions;
import gomoku.records.text.Results;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Words;
import gomoku.records.tree.LineBuilder;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Games that each begin with their result, as in "white h8 h9 h6". RenjuOffline's games are passed round so, as .renju. */
@Component
public final class ResultListFormat implements RecordFormat {
    private static final FileType TYPE = FileType.of(
            Text.of("Results and moves"), List.of("renju"), FileType.Ability.READ, FileType.Ability.SEVERAL_GAMES);
    private static final String RESULT = "(?:black|white|draw|unknown)";
    private static final String GAP = "[\\s\\h,;\">]++";
    private static final String MOVE = "(?:[a-z][0-9]{1,2}+|--|pass)";

    /** With one move after it, a colour may be that move's label. */
    private static final Pattern FIRST_GAME =
            Pattern.compile("(?im)^[> \t\"]*+" + RESULT + GAP + MOVE + "(?:" + GAP + ")?" + MOVE);

    private static final Pattern START =
            Pattern.compile("(?i)(?=[bwdu])\\b" + RESULT + "(?=" + GAP + "(?:" + MOVE + "|" + RESULT + "|\\z)|\\z)");
    private static final Pattern AFTER_I = Pattern.compile("[j-p](?=[0-9])");
    private static final int RENJU_SIZE = 15;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        String head = TextSpan.head(file);
        Matcher first = FIRST_GAME.matcher(head);
        boolean found = first.find()
                && (TYPE.suits(file.fileName())
                        || Mentions.in(head.substring(0, first.start()))
                                .findAny()
                                .isEmpty());
        return found ? Match.LIKELY : Match.NO;
    }

    @Override
    public void read(Reading file) throws FormatException {
        List<TextSpan> games = TextSpan.split(file, START);
        if (games.isEmpty()) {
            throw new FormatException(
                    tr("No game was found in it. A .renju file has lines such as \"white h8 h9 h6\"."));
        }
        int size = file.options().size().orElse(file.options().assumedSize());
        boolean skipsI = size == RENJU_SIZE && hasColumn(file.text(), "p") && !hasColumn(file.text(), "i");
        if (skipsI) {
            file.warn(tr("The file has the column p and no column i, so its letters are taken to skip i."));
        }
        String title = games.get(0).textBefore();
        Mentions.warningFor(title).ifPresent(file::warn);
        List<String> ruleHints = TYPE.suits(file.fileName()) ? List.of("renju") : RuleNames.suggestedBy(title);
        games.forEach(game -> file.defer(() -> parse(game, size, skipsI, ruleHints)));
    }

    private static boolean hasColumn(String text, String letter) {
        return (text.contains(letter) || text.contains(letter.toUpperCase(Locale.ROOT)))
                && Pattern.compile("(?i)" + letter + "(?<![a-z].)[0-9]")
                        .matcher(text)
                        .find();
    }

    private static ParsedGame parse(TextSpan span, int size, boolean skipsI, List<String> ruleHints)
            throws FormatException {
        String text = Words.plain(TextLine.joined(span.text())).replace('"', ' ');
        int end = (int) text.chars().takeWhile(Character::isLetter).count();
        String moves = text.substring(end);
        LineBuilder game = new LineBuilder(size, span::place);
        game.result(Results.parse(text.substring(0, end)));
        game.ruleHints(ruleHints);
        game.addAll(
                skipsI
                        ? AFTER_I.matcher(moves)
                                .replaceAll(letter ->
                                        String.valueOf((char) (letter.group().charAt(0) - 1)))
                        : moves);
        return game.build();
    }
}
