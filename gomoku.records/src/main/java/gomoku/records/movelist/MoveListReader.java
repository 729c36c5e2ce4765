package gomoku.records.movelist;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.format.FormatException;
import gomoku.api.format.MoveList;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.records.text.RuleNames;
import gomoku.records.text.TextLine;
import gomoku.records.text.Words;
import gomoku.records.tree.Alternation;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the games in a text. A game may run over many lines, with other text before and after it. */
final class MoveListReader {
    private static final int LINES_TO_RECOGNISE = 200;
    private static final int MOVES_OF_A_GAME_ON_ONE_LINE = 3;
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");
    private static final Pattern SIZE =
            Pattern.compile("(?<![0-9])([0-9]{1,2}) ?[x×] ?\\1(?![0-9])|\\bsize\\W{1,3}([0-9]{1,2})(?![0-9])");

    private final RecordFormat.Reading file;
    private final List<Action> actions = new ArrayList<>();
    private final Set<Point> taken = new HashSet<>();

    // What the text before a game says about it.
    private List<String> ruleHints = List.of();
    private OptionalInt statedSize = OptionalInt.empty();

    /** The first line since the last move that is not moves. */
    private @Nullable MoveLine interruption;

    private boolean movesWereLost;
    private boolean anyGame;

    MoveListReader(RecordFormat.Reading file) {
        this.file = file;
    }

    static boolean hasMoves(String text) {
        return !isBinary(text)
                && TextLine.in(text).limit(LINES_TO_RECOGNISE).map(MoveLine::of).anyMatch(MoveLine::hasMoves);
    }

    /** One stray control character may be damage; more mean that this is no text. */
    private static boolean isBinary(String text) {
        return BINARY.matcher(text).results().skip(1).findAny().isPresent();
    }

    void read() throws FormatException {
        List<TextLine> lines = isBinary(file.text()) ? List.of() : TextLine.all(file.text());
        for (int i = 0; i < lines.size(); i++) {
            file.progress((double) i / lines.size());
            MoveLine line = MoveLine.of(lines.get(i));
            if (isAboutTheGame(line)) {
                continue;
            }
            if (interruption != null && isOnlyATitle() && beginsAGame(line)) {
                readTitle(interruption.rest());
                forgetMoves();
            } else if (beginsAnotherGame(line)) {
                handOver();
            }
            take(line);
        }
        if (actions.isEmpty() || (isOnlyATitle() && !movesWereLost && !anyGame)) {
            throw new FormatException(tr("No game was found in it. A move list is points such as \"h8 i9 j10\"."));
        }
        handOver();
    }

    private void take(MoveLine line) {
        if (actions.isEmpty() && !line.hasMoves()) {
            readTitle(line.rest());
        } else if (interruption != null) {
            movesWereLost |= line.hasMoves() && (interruption.hasMoves() || !line.isMention());
        } else if (line.hasMoves() || !MoveList.parse(line.rest()).isAccepted()) {
            actions.addAll(line.actions());
            line.actions().forEach(action -> action.point().ifPresent(taken::add));
            interruption = line.rest().isEmpty() ? null : line;
        }
    }

    /** A sentence after the moves may name one of them again. */
    private boolean isAboutTheGame(MoveLine line) {
        return line.isMention()
                && line.actions().get(0).point().filter(taken::contains).isPresent();
    }

    /** Whether the only move so far was a title such as "G1 final". Hardly a title begins with the centre. */
    private boolean isOnlyATitle() {
        return interruption != null && interruption.isMention() && actions.size() == 1 && !isCentre(actions.get(0));
    }

    private boolean beginsAGame(MoveLine line) {
        return line.actions().size() >= MOVES_OF_A_GAME_ON_ONE_LINE
                || (line.hasMoves() && isCentre(line.actions().get(0)));
    }

    private boolean isCentre(Action action) {
        return action.equals(Action.place(Board.empty(size()).centre()));
    }

    /** In a list of games, one to a line, the next one soon uses a point again. */
    private boolean beginsAnotherGame(MoveLine line) {
        if (actions.isEmpty() || !line.hasMoves()) {
            return false;
        }
        boolean sameStart = line.actions().get(0).equals(actions.get(0));
        long repeated = line.actions().stream()
                .flatMap(action -> action.point().stream())
                .filter(taken::contains)
                .count();
        boolean wholeGame = line.actions().size() >= MOVES_OF_A_GAME_ON_ONE_LINE;
        return (sameStart && (wholeGame || interruption != null)) || (wholeGame && repeated > 1);
    }

    private void readTitle(String title) {
        List<String> suggested = title.length() > 1 ? RuleNames.suggestedBy(title) : List.of();
        ruleHints = suggested.isEmpty() ? ruleHints : suggested;
        Matcher size = SIZE.matcher(title);
        if (size.find()) {
            int lines = Integer.parseInt(Objects.requireNonNullElse(size.group(1), size.group(2)));
            statedSize = Limits.isSize(lines) ? OptionalInt.of(lines) : statedSize;
        }
    }

    private void handOver() {
        List<String> warnings = new ArrayList<>();
        if (interruption != null && (movesWereLost || interruption.isDamaged())) {
            int moves = (int) actions.stream().filter(Action::isMove).count();
            String cause = tr("{0} is not a move, such as h8.", Words.quote(interruption.rest()));
            warnings.add(Words.stop(moves + 1, interruption.line().place(), cause));
        }
        if (!actions.stream().allMatch(Action::isMove)) {
            warnings.add(tr("The opening decisions are left out, because a move list does not name their protocol."));
        }
        GameRecord.Builder game = GameRecord.builder(size(), "").actions(actions);
        file.add(game.root(new Alternation(game.build().root()).root()).build(), ruleHints, warnings);
        anyGame = true;
        forgetMoves();
    }

    private int size() {
        return file.options().size().orElse(statedSize.orElse(file.options().assumedSize()));
    }

    private void forgetMoves() {
        actions.clear();
        taken.clear();
        interruption = null;
        movesWereLost = false;
    }
}
