package gomoku.records.playok;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.rules.Action;
import gomoku.records.text.Mentions;
import gomoku.records.text.Results;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import gomoku.records.tree.LineBuilder;
import gomoku.support.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One game of PlayOK. Its tags Black and White, and its result, name the seats and not the final colours. The seats
 * take turns to write a word: a point, a colour that the seat chooses in Swap2, or "--". That is a pass, except in the
 * opening, where it is a turn in which the seat has nothing to do.
 *
 * @param assumedSize for a game without the tag GameType
 */
public record PlayOkGame(TextSpan span, int assumedSize) {
    static final Pattern TAG =
            Pattern.compile("\\[\\s*+([A-Za-z]{2,20}+)\\s++[\"“]([^\\]]{0,300}?|[^\"]{0,300}+)[\"”]\\s*+]");

    private static final Pattern GAME_TYPE = Pattern.compile("([0-9]{1,4})(?:\\s*[,;]\\s*([0-9]{1,2})(?![0-9]))?");
    private static final String GOMOKU = "61";
    private static final Pattern MOVE_NUMBER = Pattern.compile("(?<![a-z0-9])[0-9]{1,4}\\.++|\\{[^{}]{0,2000}+}");
    private static final Pattern SPACE = Pattern.compile("[\\s,;]++");
    private static final Pattern CHESS_MOVE =
            Pattern.compile("\\b(?:[KQRBN][a-h]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O)\\b");
    private static final Pattern DATE = Pattern.compile("[0-9]{4}(?:[-./](?:[0-9]{2}|\\?\\?)){0,2}");
    private static final Set<String> RESULTS = Set.of("1-0", "0-1", "1/2-1/2", "*");
    private static final Set<String> CHOICES = Set.of("black", "white", "swap");
    private static final String NOTHING = "--";
    private static final int FIRST_STONES = 3;
    private static final int ALL_STONES = 5;

    /** The tags, by their names in lower case, and the text after them. */
    private record Parts(Map<String, String> tags, String moves) {
        String tag(String name) {
            String value = tags.getOrDefault(name, "");
            return value.equals("?") || value.equals("-") ? "" : value;
        }
    }

    static String anotherGame() {
        return tr("It is a record of another game than gomoku.");
    }

    /** PlayOK has chess, draughts and more in the same form. */
    boolean isGomoku() {
        return isGomoku(parts());
    }

    public ParsedGame parse() throws FormatException {
        Parts parts = parts();
        if (!isGomoku(parts)) {
            throw new FormatException(anotherGame());
        }
        LineBuilder game = new LineBuilder(size(parts), span::place);
        boolean playOk = !parts.tag("gametype").isEmpty() || parts.tag("site").equalsIgnoreCase("playok");
        game.rule(playOk ? "standard" : "");
        game.ruleHints(RuleNames.suggestedBy(parts.tag("rule") + parts.tag("variant")));

        String unnumbered =
                MOVE_NUMBER.matcher(Words.plain(TextLine.joined(parts.moves()))).replaceAll(" ");
        List<String> words =
                SPACE.splitAsStream(unnumbered).filter(word -> !word.isEmpty()).toList();
        int end =
                (int) words.stream().takeWhile(word -> !RESULTS.contains(word)).count();
        Colour firstSeat = addMoves(words.subList(0, end), game);
        Mentions.warningFor(String.join(" ", words.subList(end, words.size()))).ifPresent(game::warn);

        game.name(firstSeat, parts.tag("black"));
        game.name(firstSeat.other(), parts.tag("white"));
        String tagged = parts.tag("result");
        Optional<Outcome> bySeat = Results.parse(tagged)
                .or(() -> words.stream()
                        .skip(end)
                        .limit(1)
                        .flatMap(last -> Results.parse(last).stream())
                        .findAny());
        if (bySeat.isEmpty() && !tagged.isEmpty() && !tagged.equals("*")) {
            game.warn(Words.unknownResult(tagged));
        }
        if (end == words.size() && playOk) {
            game.warn(tr("The moves are not followed by a result, so the game may be cut short."));
        }
        game.result(bySeat.map(result -> result.winner()
                .map(seat -> Results.win(seat == Colour.BLACK ? firstSeat : firstSeat.other(), ""))
                .orElse(result)));
        game.property("EV", parts.tag("event"));
        game.property("RO", parts.tag("round"));
        game.property("DT", date(parts.tag("date")));
        game.property("PC", parts.tag("site"));
        game.property(firstSeat == Colour.BLACK ? "BR" : "WR", parts.tag("blackelo"));
        game.property(firstSeat == Colour.BLACK ? "WR" : "BR", parts.tag("whiteelo"));
        return game.build();
    }

    /** Returns the colour that the first seat ends with. */
    private static Colour addMoves(List<String> words, LineBuilder game) {
        boolean extended = word(words, ALL_STONES).equals(NOTHING)
                && (CHOICES.contains(word(words, ALL_STONES + 1)) || words.size() == ALL_STONES + 1)
                && !CHOICES.contains(word(words, FIRST_STONES));
        int choice = extended ? ALL_STONES + 1 : FIRST_STONES;
        if (!extended && !CHOICES.contains(word(words, choice))) {
            game.addAll(String.join(" ", words));
            return Colour.BLACK;
        }
        int stones = extended ? ALL_STONES : FIRST_STONES;
        game.addAll(String.join(" ", words.subList(0, stones)));
        List<Action> steps = new ArrayList<>(game.moves());
        // The second seat chooses after three stones, and the first after five.
        String chosen = word(words, choice);
        boolean swapped = chosen.equals("swap") || chosen.equals(extended ? "white" : "black");
        if (steps.size() != stones) {
            game.stopAt(chosen);
            return swapped ? Colour.WHITE : Colour.BLACK;
        }
        if (extended) {
            steps.add(FIRST_STONES, Action.EXTEND);
        }
        if (!chosen.isEmpty()) {
            steps.add(swapped ? Action.SWAP : Action.STAY);
        }
        game.opening("swap2", steps);
        // White moves next. If the chooser holds White, the other seat first lets a turn go by.
        boolean waits = swapped == extended && word(words, choice + 1).equals(NOTHING);
        game.addAll(String.join(" ", words.subList(Math.min(words.size(), choice + (waits ? 2 : 1)), words.size())));
        return swapped ? Colour.WHITE : Colour.BLACK;
    }

    private static String word(List<String> words, int index) {
        return index < words.size() ? words.get(index) : "";
    }

    private Parts parts() {
        String text = span.text();
        Map<String, String> tags = new HashMap<>();
        int end = 0;
        for (Matcher tag = TAG.matcher(text); tag.find(); end = tag.end()) {
            tags.put(tag.group(1).toLowerCase(Locale.ROOT), Printable.words(tag.group(2)));
        }
        return new Parts(tags, text.substring(end));
    }

    private static boolean isGomoku(Parts parts) {
        Matcher type = GAME_TYPE.matcher(parts.tag("gametype"));
        return type.lookingAt()
                ? type.group(1).equals(GOMOKU)
                : !CHESS_MOVE.matcher(parts.moves()).find();
    }

    private int size(Parts parts) throws FormatException {
        Matcher type = GAME_TYPE.matcher(parts.tag("gametype"));
        int size = type.lookingAt() && type.group(2) != null ? Integer.parseInt(type.group(2)) : assumedSize;
        if (!Limits.isSize(size)) {
            throw new FormatException(tr("At line {0}: {1}x{1} is not {2}.", span.line(), size, Limits.sizes()));
        }
        return size;
    }

    /** Any other form is kept as it is. */
    private static String date(String text) {
        return DATE.matcher(text).matches()
                ? text.replaceAll("[-./]\\?+", "").replaceAll("[./]", "-")
                : text.contains("??") ? "" : text;
    }
}
