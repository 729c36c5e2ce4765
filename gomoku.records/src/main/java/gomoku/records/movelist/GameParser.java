package gomoku.records.movelist;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.SetUpText;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.records.link.PositionLink;
import gomoku.records.text.Mentions;
import gomoku.records.text.Results;
import gomoku.records.text.Words;
import gomoku.records.tree.LineBuilder;
import gomoku.support.Links;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tokens of one game. Each is understood or reported, and what would change the later moves ends the game. */
final class GameParser {
    private record Skipped(Token token, int line, boolean leading) {}

    private static final Pattern ATTEMPT = Pattern.compile("(?:[0-9]{1,3}\\W+)?(?:[a-z?]{1,2}[0-9]*|[0-9]+[a-z])");
    private static final Pattern PROSE = Pattern.compile("\\p{L}{3}|\\p{L}{2} \\p{L}{2}|\\p{IsHan}");
    private static final Pattern WORDS = Pattern.compile("\\p{L}{3}\\W+\\p{L}|\\p{L}\\W+\\p{L}{3}|\\p{IsHan}{2}");
    private static final Pattern TITLE = Pattern.compile("[a-y][0-9]{1,2} ?\\p{L}");
    private static final int USUAL_LINES_OF_TEXT = 12;

    private final GameDivider.Part part;
    private final LineBuilder game;
    private final List<Action> moves = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();

    /** The first warning of each kind. */
    private final Map<Token.Kind, String> reported = new EnumMap<>(Token.Kind.class);

    private int line;
    private boolean stopped;
    private Optional<Outcome> result = Optional.empty();

    // What has come since the last move.
    private @Nullable Token number;
    private @Nullable Token colour;
    private @Nullable Token dash;
    private @Nullable Skipped interruption;

    // How the game has been written so far.
    private int firstNumber = -1;
    private boolean bracketed;
    private boolean anyWithoutColour;
    private int gapsWithADash;
    private int gapsWithout;
    private int dashLine;

    GameParser(GameDivider.Part part) {
        this.part = part;
        this.line = part.line();
        this.game = new LineBuilder(part.size(), () -> tr("line {0}", line));
    }

    /** Whether the rest of a line is words, and has no point. */
    static boolean isProse(Token rest) {
        return rest.is(Token.Kind.UNKNOWN)
                && PROSE.matcher(rest.text()).lookingAt()
                && Mentions.in(rest.text()).findAny().isEmpty();
    }

    ParsedGame parse() throws FormatException {
        Optional<Token> position = part.tokens().stream()
                .filter(token -> token.is(Token.Kind.POSITION))
                .findAny();
        if (position.isPresent()) {
            return position(position.get().text());
        }
        part.tokens().forEach(this::take);
        finish();
        reported.values().forEach(game::warn);
        part.doubts().forEach(game::warn);
        game.ruleHints(part.ruleHints());
        game.result(result);
        return game.build();
    }

    private ParsedGame position(String text) throws FormatException {
        ParsedGame parsed = Links.isLink(text)
                ? new PositionLink(text).parse(part.size())
                : ParsedGame.of(
                        GameRecord.builder(part.size(), "")
                                .root(Node.EMPTY.withSetUp(
                                        SetUpText.parse(text).orElseThrow().value()))
                                .build(),
                        List.of(),
                        List.of());
        Stream<String> around = part.tokens().stream()
                .filter(token -> token.is(Token.Kind.TEXT))
                .flatMap(token -> Mentions.warningFor(token.text()).stream())
                .limit(1);
        return ParsedGame.of(
                parsed.record(),
                part.ruleHints().isEmpty() ? parsed.ruleHints() : part.ruleHints(),
                Stream.concat(parsed.warnings().stream(), around).toList());
    }

    private void take(Token token) {
        switch (token.kind()) {
            case LINE -> line = token.number();
            case MOVE, ASIDE -> takeMove(token);
            case NUMBER -> {
                if (number != null && !moves.isEmpty()) {
                    stopAt(number);
                }
                number = token;
            }
            case COLOUR -> colour = token;
            case DASH -> dash = number == null && colour == null ? token : dash;
            case RESULT -> takeResult(token.text());
            default -> {
                Skipped text = new Skipped(token, line, moves.isEmpty());
                skipped.add(text);
                interruption = interruption == null && !moves.isEmpty() ? text : interruption;
            }
        }
    }

    /** The first stands. A star says that there is none. */
    private void takeResult(String text) {
        Optional<Outcome> stated = Results.parse(text);
        if (stated.isEmpty() && result.isEmpty() && !text.equals("*")) {
            reported.putIfAbsent(Token.Kind.RESULT, Words.unknownResult(text));
        } else if (result.isEmpty()) {
            result = stated;
        } else if (stated.isPresent()
                && !stated.get().winner().equals(result.get().winner())) {
            reported.putIfAbsent(
                    Token.Kind.RESULT,
                    tr(
                            "At line {0}: The result {1} contradicts the one before it, and is left out.",
                            line, Words.quote(text)));
        }
    }

    private void takeMove(Token token) {
        Action action = token.action().orElseThrow();
        if (moves.isEmpty()) {
            bracketed = token.is(Token.Kind.ASIDE);
        }
        if (token.is(Token.Kind.ASIDE) && !bracketed) {
            reported.putIfAbsent(
                    Token.Kind.ASIDE,
                    tr("At line {0}: The moves in brackets, from {1}, are left out.", line, token.text()));
        } else if (!action.isMove()) {
            reported.putIfAbsent(
                    Token.Kind.MOVE,
                    tr("The opening decisions are left out, because a move list does not name their protocol."));
        } else {
            checkInterruption();
            checkNumber();
            checkColour();
            countDash();
            Action move = action.point().map(Action::place).orElse(action);
            moves.add(move);
            game.add(move);
        }
        number = null;
        colour = null;
        dash = null;
    }

    /** Moves after other text go on only if their number shows that none is missing. */
    private void checkInterruption() {
        if (interruption != null && (number == null || !number.numbersMoveAfter(moves.size()))) {
            stopAt(interruption);
        }
        interruption = null;
    }

    /** The first number may be the game's own, and some lists count from 0. */
    private void checkNumber() {
        if (number == null) {
            return;
        }
        if (moves.isEmpty()) {
            firstNumber = number.number();
        } else if (firstNumber == 0 ? number.number() != moves.size() : !number.numbersMoveAfter(moves.size())) {
            reported.putIfAbsent(
                    Token.Kind.NUMBER,
                    tr(
                            "At line {0}: Move {1} has the number {2}, so a move may be missing.",
                            line, moves.size() + 1, number.number()));
        }
    }

    /** Colours on some moves only are more likely a list of each side's stones, or a choice of colour. */
    private void checkColour() {
        if (colour == null) {
            anyWithoutColour = true;
        } else if (anyWithoutColour || ("b黑黒●⚫".indexOf(colour.text().charAt(0)) >= 0) != (moves.size() % 2 == 0)) {
            stop(tr("The colour {0} does not fit the moves before it.", Words.quote(colour.text())));
        }
    }

    private void countDash() {
        if (!moves.isEmpty() && dash != null) {
            dashLine = gapsWithADash++ == 0 ? line : dashLine;
        } else if (!moves.isEmpty() && number == null) {
            gapsWithout++;
        }
    }

    private void finish() {
        // After plain moves a colour is the winner. Among numbered ones it may be a choice in the opening.
        if (colour != null && anyWithoutColour && firstNumber < 0 && number == null) {
            takeResult(colour.text());
        } else if (number != null || colour != null) {
            stopAt(Objects.requireNonNullElse(number, colour));
        }
        if (interruption != null && isDamagedMove(interruption.token())) {
            stopAt(interruption);
        }
        // Between all moves, or within every pair, dashes are separators.
        if (gapsWithADash > 0 && gapsWithout > 0 && 2 * gapsWithADash < moves.size()) {
            game.warn(tr(
                    "At line {0}: A single dash is taken for a separator. A pass is written \"--\" or \"pass\".",
                    dashLine));
        }
        if (!stopped) {
            skipped.stream()
                    .filter(this::mayHoldMoves)
                    .limit(1)
                    .forEach(text -> game.warn(tr(
                            "At line {0}: {1}",
                            text.line(), Mentions.notRead(text.token().text()))));
        }
        skipped.stream()
                .filter(this::mayBeTheFirstMove)
                .limit(1)
                .forEach(text -> game.warn(tr(
                        "At line {0}: {1} is passed over, though the game may begin there.",
                        text.line(), Words.quote(text.token().text()))));
        if (skipped.size() > USUAL_LINES_OF_TEXT) {
            game.warn(tr("{0} lines of other text are passed over.", skipped.size()));
        }
    }

    private static boolean isDamagedMove(Token text) {
        return text.is(Token.Kind.UNKNOWN)
                ? !WORDS.matcher(text.text()).find()
                        || Mentions.in(text.text()).findAny().isPresent()
                : ATTEMPT.matcher(text.text()).matches();
    }

    /** Text may speak of the moves that were played, and a title may have one point, as in "D4 opening" or "board A1". */
    private boolean mayHoldMoves(Skipped text) {
        List<Point> unplayed = Mentions.in(text.token().text())
                .filter(point -> !moves.contains(Action.place(point)))
                .limit(2)
                .toList();
        boolean title = text.leading()
                ? hasEvidentStart()
                : TITLE.matcher(text.token().text()).lookingAt();
        return unplayed.size() > (title ? 1 : 0);
    }

    private boolean mayBeTheFirstMove(Skipped text) {
        return text.leading()
                && !hasEvidentStart()
                && (text.token().is(Token.Kind.PREFACE) || isDamagedMove(text.token()));
    }

    private boolean hasEvidentStart() {
        return firstNumber == 1
                || moves.indexOf(Action.place(Board.empty(part.size()).centre())) == 0;
    }

    private void stopAt(Skipped text) {
        int later = line;
        line = text.line();
        stopAt(text.token());
        line = later;
    }

    private void stopAt(Token token) {
        stop(tr("{0} is not a move, such as h8.", Words.quote(token.text())));
    }

    private void stop(String cause) {
        stopped = true;
        game.stop(cause);
    }
}
