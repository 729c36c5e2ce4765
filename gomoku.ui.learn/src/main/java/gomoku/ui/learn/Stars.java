package gomoku.ui.learn;

import gomoku.api.app.Settings;
import gomoku.ui.learn.course.Lesson;
import java.util.List;
import java.util.stream.IntStream;

/** A star for each exercise that was ever solved. Each has its own setting, so that two windows lose none. */
record Stars(Settings settings) {
    private static final String PREFIX = "learn.star.";

    /** For each exercise, whether it has its star. */
    List<Boolean> of(Lesson lesson) {
        return IntStream.range(0, lesson.exercises().size())
                .mapToObj(exercise -> settings.get(key(lesson, exercise)).isPresent())
                .toList();
    }

    void award(Lesson lesson, int exercise) {
        settings.put(key(lesson, exercise), "true");
    }

    void clear() {
        List.copyOf(settings.startingWith(PREFIX).keySet()).forEach(settings::remove);
    }

    private static String key(Lesson lesson, int exercise) {
        return PREFIX + lesson.id() + "." + (exercise + 1);
    }
}
