package gomoku.records.contest;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.rules.Action;
import gomoku.records.text.Mentions;
import gomoku.records.text.Results;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Words;
import gomoku.records.tree.LineBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One contest record. Many programs write them, and not all give every field of the header. */
final class ContestGame {
    private static final int SIZE = 15;
    private static final int ALL_FIELDS = 5;
    private static final Pattern GOMOKU = Pattern.compile("\\W*c5");
    private static final Pattern FIELD = Pattern.compile("[\\[［]([^\\]］]*+)[\\]］]|平局|和棋");
    private static final Pattern FIRST_MOVE = Pattern.compile("(?i)[\\]］局棋][\\s;；]*+(?=[bwＢＷｂｗ]\\s*+[(（]|[}｝]|\\z)");
    private static final Pattern MOVE = Pattern.compile(
            "[\\s;,]*+([bw])\\s*+\\(\\s*+(?:([a-z])[\\s,;]*+([0-9]{1,2})|pass)\\s*+\\)(?:\\s*+(?:mark|c)\\s*+\\[[^\\]]*+])*+");
    private static final Pattern END = Pattern.compile("[\\s;,]*+}");
    private static final Pattern DATE = Pattern.compile(
            "([0-9]{4})(?:[-./年]([0-9]{1,2})[-./月]([0-9]{1,2})日?)?(?![-./0-9])(?:\\s*[0-9]{1,2}(?::[0-9]{1,2}){1,2})?(.*)");

    private ContestGame() {}

    static String anotherGame() {
        return tr("It is a record of Connect6, not of gomoku.");
    }

    static boolean isGomoku(String record) {
        return GOMOKU.matcher(Words.plain(record)).lookingAt();
    }

    static ParsedGame parse(TextSpan span) throws FormatException {
        String text = TextLine.joined(span.text());
        if (!isGomoku(text)) {
            throw new FormatException(anotherGame());
        }
        LineBuilder game = new LineBuilder(SIZE, span::place);
        game.ruleHints(RuleNames.OF_RENJU_PROGRAMS);
        Matcher firstMove = FIRST_MOVE.matcher(text);
        String header = firstMove.find() ? text.substring(0, firstMove.end()) : "";
        if (header.isEmpty() || MOVE.matcher(Words.plain(header)).find()) {
            throw new FormatException(
                    tr("At line {0}: The header is not followed by a move such as B(H,8).", span.line()));
        }
        addHeader(
                FIELD.matcher(header)
                        .results()
                        .skip(1)
                        .map(field -> Objects.requireNonNullElse(field.group(1), field.group())
                                .strip())
                        .toList(),
                game);
        addMoves(Words.plain(text.substring(firstMove.end())), game);
        return game.build();
    }

    private static void addHeader(List<String> fields, LineBuilder game) {
        Deque<String> left = new ArrayDeque<>(fields);
        for (Colour colour : Colour.values()) {
            if (fields.size() >= ALL_FIELDS
                    || (!left.isEmpty() && result(left.getFirst()).isEmpty())) {
                // The contest's template puts the colour's letter after the team.
                game.name(colour, left.pop().replaceFirst(colour == Colour.BLACK ? "\\s+B$" : "\\s+W$", ""));
            }
        }
        if (!left.isEmpty() && !DATE.matcher(left.getFirst()).matches()) {
            String stated = left.pop();
            game.result(result(stated));
            if (result(stated).isEmpty() && !stated.isEmpty()) {
                game.warn(Words.unknownResult(stated));
            }
        }
        String when = Objects.requireNonNullElse(left.poll(), "");
        Matcher date = DATE.matcher(when);
        if (date.matches()) {
            game.property(
                    "DT",
                    date.group(2) == null
                            ? date.group(1)
                            : date.group(1) + "-" + twoDigits(date.group(2)) + "-" + twoDigits(date.group(3)));
        }
        game.property("PC", date.matches() ? date.group(4) : when);
        game.property("EV", String.join(" ", left));
    }

    /** A team may well be called "Black", so only Chinese words count. */
    private static Optional<Outcome> result(String field) {
        return field.matches("\\p{IsHan}{1,5}") && !field.matches("和[^棋局]") ? Results.parse(field) : Optional.empty();
    }

    private static String twoDigits(String number) {
        return number.length() == 1 ? "0" + number : number;
    }

    private static void addMoves(String text, LineBuilder game) {
        Matcher move = MOVE.matcher(text);
        Colour due = Colour.BLACK;
        int at = 0;
        for (; move.region(at, text.length()).lookingAt(); at = move.end()) {
            if (move.group(1).charAt(0) != due.id().charAt(0)) {
                game.stop(tr("It is {0}'s turn, but the stone has the other colour.", due.title()));
            }
            game.add(move.group(2) == null ? Action.PASS : Action.place(Point.of(move.group(2) + move.group(3))));
            due = due.other();
        }
        String rest = text.substring(at);
        Matcher end = END.matcher(rest);
        if (!end.lookingAt()) {
            game.stop(
                    rest.isBlank()
                            ? tr("The record ends without its closing brace.")
                            : tr("{0} is not a move.", Words.quote(rest)));
        } else if (MOVE.matcher(rest).find()) {
            game.warn(Mentions.notRead(rest.substring(end.end())));
        }
    }
}
