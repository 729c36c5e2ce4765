package gomoku.ui.learn.course;

import java.util.List;
import java.util.stream.Stream;

/** All the lessons. */
public final class Course {
    private Course() {}

    /** In the order in which they build on each other. */
    public static List<Lesson> lessons() {
        return Stream.of(ShapeLessons.all(), TacticsLessons.all(), RuleLessons.all())
                .flatMap(List::stream)
                .toList();
    }
}
