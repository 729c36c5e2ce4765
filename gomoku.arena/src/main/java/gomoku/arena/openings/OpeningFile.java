package gomoku.arena.openings;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.api.rules.Referee;
import gomoku.support.Encodings;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a file with one opening a line, each a move list or Gomocup's offsets from the centre. */
public final class OpeningFile {
    /** The openings of a file, and a sentence for the lines that were passed over. */
    public record Contents(List<List<Point>> openings, List<String> warnings) {
        /** The warnings, and another if the openings do not last for this many games of a pairing. */
        public List<String> warningsFor(int games) {
            List<String> all = new ArrayList<>(warnings);
            if (2 * openings.size() < games) {
                all.add(tr(
                        "The openings last for {0} games and then come round again. "
                                + "Players that repeat their games make the intervals look too narrow.",
                        2 * openings.size()));
            }
            return all;
        }
    }

    private static final int MOST_BYTES = 4 << 20;
    private static final Pattern COMMENT = Pattern.compile("(#|//).*");
    /** A line holds moves if it names a point, has three numbers in a row or has no words. Any other is a title. */
    private static final Pattern MOVES =
            Pattern.compile("(?<![a-zA-Z])[a-zA-Z][0-9]|[0-9]( \\P{L}?[0-9]++){2}|^[^\\p{L}0-9]*+[0-9]\\P{L}*+$");
    /** Titles often give the board, and "x15" is no point there. */
    private static final Pattern BOARD_SIZE = Pattern.compile("(?<![a-zA-Z0-9])([0-9]{1,2})[xX]\\1(?![0-9])");

    /** Spreadsheets can write a negative number so. */
    private static final Pattern BRACKETED_NUMBER = Pattern.compile("\\([0-9]++\\)");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}\u2212]");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}\\p{Cf},;|、\"'()\\[\\]]+");
    private static final Pattern OFFSET = Pattern.compile("[-+]?[0-9]{1,3}(\\.0+)?");

    private OpeningFile() {}

    /** Every opening is checked by the referee. A refusal names the file, the line and the cause. */
    public static Ruling<Contents> read(Path file, Referee referee) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            return Ruling.refused(tr("The openings in {0} cannot be read: {1}.", file, FileErrors.cause(e)));
        }
        if (bytes.length > MOST_BYTES) {
            return Ruling.refused(tr("{0} is too large for a list of openings. The limit is 4 MB.", file));
        }
        return parse(Encodings.decode(bytes), file, referee);
    }

    private static Ruling<Contents> parse(String text, Path file, Referee referee) {
        List<List<Point>> openings = new ArrayList<>();
        List<Integer> headings = new ArrayList<>();
        List<String> lines =
                Normalizer.normalize(text, Normalizer.Form.NFKC).lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            String bare = COMMENT.matcher(lines.get(number - 1)).replaceFirst("");
            String line = SEPARATORS.matcher(bare).replaceAll(" ").strip();
            if (!LETTER.matcher(line).find() && BRACKETED_NUMBER.matcher(bare).find()) {
                return Ruling.refused(tr(
                        "{0}, line {1}: A number in brackets may or may not be negative. Write it as 3 or -3.",
                        file, number));
            }
            if (MOVES.matcher(BOARD_SIZE.matcher(line).replaceAll("size")).find()) {
                Ruling<List<Point>> opening = stones(line, referee).flatMap(stones -> playable(stones, referee));
                if (opening.isRefused()) {
                    return Ruling.refused(tr("{0}, line {1}: {2}", file, number, opening.refusal()));
                }
                openings.add(opening.value());
            } else if (!line.isEmpty()) {
                headings.add(number);
            }
        }
        if (openings.isEmpty()) {
            return Ruling.refused(tr("{0} has no openings. Write one a line, such as h8i9j10 or 0,0, 1,0, 1,3.", file));
        }
        List<String> warnings = headings.isEmpty()
                ? List.of()
                : List.of(tr(
                        "{0}: passed over {1} of the lines for having no moves, from line {2}.",
                        file, headings.size(), headings.get(0)));
        return Ruling.accepted(new Contents(openings, warnings));
    }

    private static Ruling<List<Point>> stones(String line, Referee referee) {
        if (!LETTER.matcher(line).find()) {
            return offsets(line, referee.start().board());
        }
        Ruling<List<Action>> moves = MoveList.parse(line);
        if (moves.isRefused()) {
            return Ruling.refused(tr("{0} A remark starts with #.", moves.refusal()));
        }
        if (moves.value().stream().anyMatch(action -> action.kind() != Action.Kind.PLACE)) {
            return Ruling.refused(tr("An opening holds only stones."));
        }
        return Ruling.accepted(moves.value().stream()
                .flatMap(action -> action.point().stream())
                .toList());
    }

    private static Ruling<List<Point>> offsets(String line, Board board) {
        List<String> numbers = List.of(DASH.matcher(line).replaceAll("-").split(" "));
        if (numbers.size() % 2 != 0 || !numbers.stream().allMatch(OFFSET.asMatchPredicate())) {
            return Ruling.refused(tr("Offsets are pairs of whole numbers, such as 0,0, 1,0, 1,3."));
        }
        List<Point> stones = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += 2) {
            // Gomocup counts rows downwards.
            Point stone = board.centre().plus(whole(numbers.get(i)), -whole(numbers.get(i + 1)));
            if (!board.contains(stone)) {
                return Ruling.refused(tr(
                        "The offset {0},{1} is off the {2}x{2} board. Was the file made for a larger one?",
                        numbers.get(i), numbers.get(i + 1), board.size()));
            }
            stones.add(stone);
        }
        return Ruling.accepted(stones);
    }

    private static int whole(String number) {
        return (int) Double.parseDouble(number);
    }

    private static Ruling<List<Point>> playable(List<Point> stones, Referee referee) {
        return OpeningReplay.play(stones, referee).map(state -> stones);
    }
}
