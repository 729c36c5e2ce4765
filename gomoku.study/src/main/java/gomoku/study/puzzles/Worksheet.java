package gomoku.study.puzzles;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.picture.Diagram;
import gomoku.api.picture.Pictures;
import gomoku.api.rules.BoardService;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How exercises are to be printed.
 *
 * @param cropped whether each shows only the part of the board that matters
 */
public record Worksheet(String title, int perPage, boolean cropped) {
    public static final int USUAL_PER_PAGE = 6;
    public static final int MOST_PER_PAGE = 12;

    private static final Pattern RANGE = Pattern.compile("([0-9]{1,6})(?:[-–~]([0-9]{1,6}))?");

    /** The exercises that text such as "1-6, 9" names, in its order; all of them for blank text. */
    public static <T> Ruling<List<T>> choose(List<T> all, String numbers) {
        if (numbers.isBlank()) {
            return Ruling.accepted(all);
        }
        String plain = Normalizer.normalize(numbers, Normalizer.Form.NFKC).strip();
        List<T> chosen = new ArrayList<>();
        for (String part : plain.replaceAll("\\s*([-–~])\\s*", "$1").split("[,、\\s]+", -1)) {
            Matcher range = RANGE.matcher(part);
            int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
            int last = first > 0 && range.group(2) != null ? Integer.parseInt(range.group(2)) : first;
            if (first < 1 || last < first || last > all.size()) {
                return Ruling.refused(
                        tr("\"{0}\" names none of the positions 1 to {1}. Write, say, 1-3, 5.", part, all.size()));
            }
            chosen.addAll(all.subList(first - 1, last));
        }
        return Ruling.accepted(chosen);
    }

    /** Returns a sentence for what could not be drawn, or none. */
    public Ruling<List<String>> write(List<Exercise> exercises, Path file, BoardService boards, Pictures pictures) {
        if (exercises.size() > ExerciseFinder.MOST) {
            return Ruling.refused(tooMany());
        }
        List<Diagram> diagrams = exercises.stream()
                .map(exercise -> exercise.diagram(boards, cropped))
                .toList();
        return pictures.writeSheet(title, diagrams, perPage, file);
    }

    static String tooMany() {
        return tr("A set takes at most {0} positions.", ExerciseFinder.MOST);
    }
}
