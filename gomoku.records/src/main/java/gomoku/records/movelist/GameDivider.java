package gomoku.records.movelist;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.api.rules.Action;
import gomoku.records.text.Results;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Divides the tokens of a text into games. A result, the number 1 and a return to the first move each begin a game,
 * and move numbers that run on continue one. Any other line end is decided by how the rest of the text uses its line
 * ends, and is reported if it could have been either.
 */
final class GameDivider {
    /** One game, with what the titles so far say, and the sentences about its division from its neighbours. */
    record Part(List<Token> tokens, int line, List<String> ruleHints, int size, List<String> doubts) {}

    private enum Verdict {
        NEW_GAME,
        PROBABLY_NEW,
        /** Both lines could be games. */
        EITHER,
        /** One line is short, or looks wrapped. */
        PROBABLY_CONTINUES
    }

    private record Boundary(int index, int line, Verdict verdict, Habit habit, List<String> ruleHints, int size) {
        boolean isSettled() {
            return verdict == Verdict.NEW_GAME || verdict == Verdict.PROBABLY_NEW;
        }
    }

    /** What one kind of line end, plain or with a blank line, has been seen to do. */
    private static final class Habit {
        private static final int STRONG = 3;

        int restarts;
        int overlaps;
        int others;

        boolean divides(Verdict verdict) {
            // One point used twice may be a slip; when it happens again, these are not the lines of one game.
            int evidence = restarts + (overlaps > 1 ? STRONG * overlaps : 0);
            return evidence > 0 && (verdict == Verdict.EITHER ? evidence >= others : evidence > STRONG * others);
        }
    }

    private static final int MOVES_OF_A_GAME = 3;
    private static final Set<Token.Kind> BEFORE_A_MOVE =
            Set.of(Token.Kind.PREFACE, Token.Kind.NUMBER, Token.Kind.COLOUR, Token.Kind.DASH);
    private static final int WRAPPED_WIDTH = 60;
    private static final Pattern SIZE =
            Pattern.compile("(?<![0-9])([0-9]{1,2}) ?[x×] ?\\1(?![0-9])|\\bsize\\W{1,3}([0-9]{1,2})(?![0-9])");

    private final ReadOptions options;
    private final List<Token> tokens = new ArrayList<>();
    private final List<Boundary> boundaries = new ArrayList<>();
    private final Habit lineEnds = new Habit();
    private final Habit blankLines = new Habit();
    private List<String> ruleHints = List.of();
    private int size;

    // The game so far.
    private final Set<Point> taken = new HashSet<>();
    private Optional<Point> first = Optional.empty();
    private int moves;
    private int firstNumber;
    private boolean ended;
    private boolean resultWasClear;
    private boolean titleSince;
    private boolean resultsLead;

    // The last run of moves, and the line that is being read.
    private int lastRunLength;
    private boolean lastRunWraps;
    private TextLine line = new TextLine(0, "");
    private int lastRunLine;

    /** Where the numbers and colours begin that have not yet been followed by their move. */
    private int lead;

    GameDivider(ReadOptions options) {
        this.options = options;
        this.size = options.size().orElse(options.assumedSize());
    }

    void add(TextLine next, List<Token> words) throws FormatException {
        line = next;
        tokens.add(Token.of(Token.Kind.LINE, line.number()));
        List<Token> meant = isTitle(words) ? List.of(Token.of(Token.Kind.TEXT, Words.plain(line.text()))) : words;
        for (int i = 0; i < meant.size(); ) {
            Token token = meant.get(i);
            int end = token.action().isPresent() ? endOfRun(meant, i) : i + 1;
            if (token.action().isPresent()) {
                addRun(meant.subList(i, end));
            } else {
                addOther(token);
            }
            i = end;
        }
        if (endsWithItsOnlyColour(meant)) {
            lead = tokens.size();
        }
        Limits.checkNodes(tokens.size());
    }

    List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        List<Boundary> starts = new ArrayList<>();
        List<List<String>> doubts = new ArrayList<>();
        for (Boundary boundary : boundaries) {
            Verdict verdict = boundary.verdict();
            // A blank line divides wherever a plain line end would.
            boolean divides = boundary.isSettled() || boundary.habit().divides(verdict) || lineEnds.divides(verdict);
            if (divides) {
                starts.add(boundary);
                doubts.add(new ArrayList<>(0));
            }
            List<String> ofGame = doubts.get(doubts.size() - 1);
            if (divides && verdict != Verdict.NEW_GAME) {
                String doubt =
                        tr("Line {0} is read as another game, though it may continue the one before.", boundary.line());
                doubts.get(doubts.size() - 2).add(doubt);
                ofGame.add(doubt);
            } else if (verdict == Verdict.EITHER && ofGame.isEmpty()) {
                ofGame.add(tr(
                        "Line {0} is read as part of the same game, though it may be another. Numbers or results would tell.",
                        boundary.line()));
            }
        }
        for (int i = 0; i < starts.size(); i++) {
            Boundary start = starts.get(i);
            List<Token> own = tokens.subList(
                    i == 0 ? 0 : start.index(),
                    i + 1 < starts.size() ? starts.get(i + 1).index() : tokens.size());
            parts.add(new Part(own, start.line(), start.ruleHints(), start.size(), doubts.get(i)));
        }
        return parts;
    }

    /** "G1 final" and "j10 was best" begin with a point. They are moves only if they carry on a game, or begin it at the centre. */
    private boolean isTitle(List<Token> words) {
        if (words.size() != 2 || words.get(0).point().isEmpty() || !GameParser.isProse(words.get(1))) {
            return false;
        }
        Point point = words.get(0).point().get();
        return taken.contains(point) || (!isCentre(point) && (moves == 0 || titleSince || ended));
    }

    /** That colour may be the winner, so it stays with the moves before it. */
    private boolean endsWithItsOnlyColour(List<Token> words) {
        List<Token> colours =
                words.stream().filter(token -> token.is(Token.Kind.COLOUR)).toList();
        return lastRunLine == line.number()
                && colours.size() == 1
                && colours.get(0).equals(words.get(words.size() - 1));
    }

    /** A run of moves goes to the end of the line, or to a result or a number 1 in it. */
    private static int endOfRun(List<Token> words, int from) {
        int end = from + 1;
        for (int i = end; i < words.size(); i++) {
            Token token = words.get(i);
            if (token.is(Token.Kind.RESULT)
                    || token.is(Token.Kind.POSITION)
                    || (token.is(Token.Kind.NUMBER) && token.number() == 1)) {
                break;
            }
            end = token.action().isPresent() ? i + 1 : end;
        }
        return end;
    }

    private void addOther(Token token) {
        switch (token.kind()) {
            case TEXT -> readTitle(token.text());
            case PREFACE -> {
                readTitle(token.text());
                lead = resultsLead && ended ? lead : tokens.size();
            }
            case RESULT -> {
                resultsLead |= boundaries.isEmpty();
                lead = resultsLead && !ended ? tokens.size() : lead;
                ended = moves > 0;
                resultWasClear = Results.parse(token.text()).isPresent();
                settleLineEnds();
            }
            case POSITION -> {
                begin(tokens.size(), Verdict.NEW_GAME, lineEnds);
                moves = 1;
                ended = true;
            }
            default -> {}
        }
        tokens.add(token);

        if (token.is(Token.Kind.POSITION) || (!BEFORE_A_MOVE.contains(token.kind()) && !(resultsLead && ended))) {
            lead = tokens.size();
        }
    }

    /** Where results divide the games, the line ends since the last one do not. */
    private void settleLineEnds() {
        for (int i = boundaries.size() - 1; i > 0 && !boundaries.get(i).isSettled(); i--) {
            boundaries.remove(i);
        }
    }

    private void addRun(List<Token> run) {
        List<Point> points = run.stream()
                .filter(token -> token.is(Token.Kind.MOVE))
                .flatMap(token -> token.point().stream())
                .toList();
        int number = tokens.subList(lead, tokens.size()).stream()
                .filter(token -> token.is(Token.Kind.NUMBER))
                .mapToInt(Token::number)
                .reduce(-1, (earlier, later) -> later);
        Optional<Point> opening = run.get(0).point();
        if (boundaries.isEmpty()) {
            begin(lead, Verdict.NEW_GAME, lineEnds);
        } else {
            judge(run, opening, points, number);
        }
        if (moves == 0) {
            first = opening;
            firstNumber = number;
        }
        taken.addAll(points);
        moves += (int) run.stream()
                .filter(token -> token.action().filter(Action::isMove).isPresent())
                .count();
        tokens.addAll(run);
        lead = tokens.size();
        titleSince = false;
        lastRunLength = points.size();
        lastRunLine = line.number();
        lastRunWraps = line.text().length() >= WRAPPED_WIDTH || line.text().endsWith(",");
    }

    private void judge(List<Token> run, Optional<Point> opening, List<Point> points, int number) {
        Habit habit = line.number() > lastRunLine + 1 ? blankLines : lineEnds;
        boolean whole = points.size() >= MOVES_OF_A_GAME;
        boolean fromTheStart = opening.isPresent() && (opening.equals(first) || isCentre(opening.get()));
        long repeated = points.stream().filter(taken::contains).count();
        boolean restarts = fromTheStart
                && opening.filter(taken::contains).isPresent()
                && (whole || titleSince || habit.equals(blankLines));
        if (number == 1 && moves > 1) {
            begin(lead, Verdict.NEW_GAME, habit);
        } else if (ended) {
            begin(lead, fromTheStart || whole || resultWasClear ? Verdict.NEW_GAME : Verdict.PROBABLY_NEW, habit);
        } else if (!restarts && numbersRunOn(run, number)) {
            habit.others++;
        } else if (restarts || (whole && firstNumber > 0 && number == firstNumber + 1)) {
            habit.restarts += titleSince ? 0 : 1;
            begin(lead, Verdict.NEW_GAME, habit);
        } else if (titleSince) {
            if (fromTheStart || whole) {
                begin(lead, fromTheStart ? Verdict.NEW_GAME : Verdict.PROBABLY_NEW, habit);
            }
        } else if (whole && repeated > 1) {
            habit.overlaps++;
            begin(lead, Verdict.PROBABLY_NEW, habit);
        } else {
            habit.overlaps += (int) Math.min(1, repeated);
            habit.others += repeated == 0 ? 1 : 0;
            boolean either = whole && lastRunLength >= MOVES_OF_A_GAME && (!lastRunWraps || repeated > 0);
            boundaries.add(new Boundary(
                    lead, line.number(), either ? Verdict.EITHER : Verdict.PROBABLY_CONTINUES, habit, ruleHints, size));
        }
    }

    /** Whether the first number before or in the run is the one that this game has come to. */
    private boolean numbersRunOn(List<Token> run, int leading) {
        if (leading >= 0) {
            return leading == moves + 1 || (leading == moves / 2 + 1 && (moves % 2 == 0 || lastRunLength == 1));
        }
        int count = moves;
        for (Token token : run) {
            if (token.is(Token.Kind.NUMBER)) {
                return token.numbersMoveAfter(count);
            }
            count += token.action().isPresent() ? 1 : 0;
        }
        return firstNumber == 1 && run.size() <= 2;
    }

    private void begin(int index, Verdict verdict, Habit habit) {
        boundaries.add(new Boundary(index, line.number(), verdict, habit, ruleHints, size));
        taken.clear();
        first = Optional.empty();
        moves = 0;
        ended = false;
    }

    private void readTitle(String title) {
        titleSince = true;
        List<String> suggested = title.length() > 1 ? RuleNames.suggestedBy(title) : List.of();
        ruleHints = suggested.isEmpty() ? ruleHints : suggested;
        Matcher stated = SIZE.matcher(title);
        if (options.size().isEmpty() && stated.find()) {
            int lines = Integer.parseInt(Objects.requireNonNullElse(stated.group(1), stated.group(2)));
            size = Limits.isSize(lines) ? lines : size;
        }
    }

    private boolean isCentre(Point point) {
        return point.column() == size / 2 && point.row() == (size - 1) / 2;
    }
}
