package gomoku.study.trees;

import gomoku.api.record.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Joins what two nodes say about one position. Nothing is lost, and nothing is said twice. */
public final class NoteMerge {
    private NoteMerge() {}

    /** One after the other, with an empty line between. */
    public static String joinComments(String first, String second) {
        return join(first, second, "\n\n");
    }

    /** Two labels on one point become one, such as "A/3". */
    static List<Mark> joinMarks(List<Mark> first, List<Mark> second) {
        List<Mark> marks = new ArrayList<>(first);
        for (Mark mark : second) {
            if (!marks.contains(mark)) {
                IntStream.range(0, marks.size())
                        .filter(i -> marks.get(i).point().equals(mark.point())
                                && marks.get(i).shape() == mark.shape())
                        .findFirst()
                        .ifPresentOrElse(
                                i -> marks.set(
                                        i,
                                        Mark.label(
                                                mark.point(), join(marks.get(i).text(), mark.text(), "/"))),
                                () -> marks.add(mark));
            }
        }
        return marks;
    }

    private static String join(String first, String second, String divider) {
        if (second.isBlank() || holds(first, second, divider)) {
            return first;
        }
        return first.isBlank() || holds(second, first, divider) ? second : first + divider + second;
    }

    private static boolean holds(String whole, String part, String divider) {
        return (divider + whole + divider).contains(divider + part + divider);
    }
}
