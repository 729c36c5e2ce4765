package gomoku.records.yixin;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.RecordFormat;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.records.text.TextLine;
import gomoku.records.text.TextSpan;
import gomoku.records.text.Words;
import gomoku.records.tree.Grid;
import gomoku.records.tree.Limits;
import gomoku.records.tree.LineBuilder;
import java.util.List;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;

/** Numbers: the board's two dimensions, the count of moves, and each move's row and column from 0 at the top left. */
@Component
public final class SavFormat implements RecordFormat {
    private static final FileType TYPE =
            FileType.of(Text.of("Yixin-Board position"), List.of("sav"), FileType.Ability.READ);
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;|\"]+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,3}");
    private static final int HEADER = 3;

    @Override
    public FileType type() {
        return TYPE;
    }

    @Override
    public Match recognise(Reading file) {
        List<Integer> numbers = numbers(words(file));
        if (numbers.size() < HEADER
                || !Limits.isSize(numbers.get(0))
                || !numbers.get(0).equals(numbers.get(1))) {
            return Match.NO;
        }
        if (numbers.get(2) == 0 || numbers.size() != HEADER + 2 * numbers.get(2)) {
            return Match.NO;
        }
        // After two names, the rows of a .rec file may happen to add up as well.
        return Character.isDigit(TextSpan.head(file).strip().charAt(0)) ? Match.CERTAIN : Match.POSSIBLE;
    }

    @Override
    public void read(Reading file) throws FormatException {
        List<String> words = words(file);
        List<Integer> numbers = numbers(words);
        if (numbers.size() < HEADER || numbers.get(2) < 0) {
            throw new FormatException(
                    tr(
                            "No game was found in it. Yixin-Board's .sav begins with the board's two dimensions and the number of moves."));
        }
        int size = numbers.get(0);
        if (size != numbers.get(1) || !Limits.isSize(size)) {
            throw new FormatException(tr("{0}x{1} is not {2}.", size, numbers.get(1), Limits.sizes()));
        }
        Grid grid = new Grid(size);
        LineBuilder game = new LineBuilder(size, () -> tr("of {0}", numbers.get(2)));
        int at = HEADER;
        for (; at + 1 < numbers.size(); at += 2) {
            boolean pass = numbers.get(at) == -1 && numbers.get(at + 1) == -1;
            game.add(pass ? Action.PASS : grid.place(grid.point(numbers.get(at + 1), numbers.get(at))));
        }
        int moves = game.moves().size();
        if (at < numbers.size() || (moves < numbers.get(2) && at < words.size())) {
            game.stopAt(String.join(" ", words.subList(at, Math.min(words.size(), at + 2))));
        } else if (moves != numbers.get(2)) {
            game.warn(tr("The file counts {0} moves, but holds {1}.", numbers.get(2), moves));
        } else if (words.stream().skip(at).filter(NUMBER.asMatchPredicate()).count() > 1) {
            game.stopAt(words.get(at));
        }
        ParsedGame parsed = game.build();
        file.defer(() -> parsed);
    }

    /** From the first line that is only numbers. A whole game is far shorter than the head of a file. */
    private static List<String> words(Reading file) {
        return TextLine.in(TextSpan.head(file))
                .map(line -> SEPARATOR
                        .splitAsStream(Words.plain(line.text()))
                        .filter(word -> !word.isEmpty())
                        .toList())
                .dropWhile(line -> !line.stream().allMatch(NUMBER.asMatchPredicate()) || line.isEmpty())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Integer> numbers(List<String> words) {
        return words.stream()
                .takeWhile(NUMBER.asMatchPredicate())
                .map(Integer::valueOf)
                .toList();
    }
}
