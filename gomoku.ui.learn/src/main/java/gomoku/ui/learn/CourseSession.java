package gomoku.ui.learn;

import gomoku.api.Ruling;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.api.ui.UiThread;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.learn.course.Course;
import gomoku.ui.learn.course.Lesson;
import gomoku.ui.learn.course.LessonExercise;
import gomoku.ui.learn.goals.Examiner;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where the learner is in the course. It begins at the first exercise that has no star. Use it on the UI thread. */
final class CourseSession {
    /** @param changed told after every change */
    record Surroundings(BoardService boards, Solver solver, BackgroundTasks tasks, UiThread ui, Runnable changed) {}

    private record Step(int lesson, int exercise) {}

    private final List<Lesson> lessons = Course.lessons();
    private final List<Step> steps = IntStream.range(0, lessons.size())
            .boxed()
            .flatMap(
                    lesson -> IntStream.range(0, lessons.get(lesson).exercises().size())
                            .mapToObj(exercise -> new Step(lesson, exercise)))
            .toList();
    private final Stars stars;
    private final Surroundings surroundings;
    private Step step;
    private Attempt attempt;

    CourseSession(Stars stars, Surroundings surroundings) {
        this.stars = stars;
        this.surroundings = surroundings;
        step = firstWithoutStar().orElse(steps.get(0));
        attempt = attemptAt(step);
    }

    List<Lesson> lessons() {
        return lessons;
    }

    int lessonIndex() {
        return step.lesson();
    }

    Lesson lesson() {
        return lessons.get(step.lesson());
    }

    int exerciseIndex() {
        return step.exercise();
    }

    Attempt attempt() {
        return attempt;
    }

    /** For each of the lesson's exercises, whether it has its star. */
    List<Boolean> stars(Lesson lesson) {
        return stars.of(lesson);
    }

    boolean hasEveryStar() {
        return firstWithoutStar().isEmpty();
    }

    /** Whether {@link #next} has nowhere to go. */
    boolean isAtEnd() {
        return following().isEmpty();
    }

    /** Refused while the lesson's rule set is not installed. */
    Ruling<Referee> referee() {
        return referee(step);
    }

    /** Goes to the lesson's first exercise without a star, if there is such a lesson. */
    void goToLesson(int index) {
        if (index >= 0 && index < lessons.size()) {
            goTo(new Step(index, Math.max(0, stars.of(lessons.get(index)).indexOf(false))));
        }
    }

    void goToExercise(int index) {
        if (index >= 0 && index < lesson().exercises().size()) {
            goTo(new Step(step.lesson(), index));
        }
    }

    /** After the last exercise come those that were skipped. */
    void next() {
        following().ifPresent(this::goTo);
    }

    void previous() {
        goTo(steps.get(Math.max(0, steps.indexOf(step) - 1)));
    }

    void again() {
        goTo(step);
    }

    void forgetStars() {
        stars.clear();
        goTo(steps.get(0));
    }

    private Optional<Step> following() {
        return steps.stream()
                .skip(steps.indexOf(step) + 1L)
                .findFirst()
                .or(() -> firstWithoutStar().filter(skipped -> !skipped.equals(step)));
    }

    private Optional<Step> firstWithoutStar() {
        return steps.stream()
                .filter(each -> !stars.of(lessons.get(each.lesson())).get(each.exercise()))
                .findFirst();
    }

    private void goTo(Step next) {
        step = next;
        attempt = attemptAt(next);
        surroundings.changed().run();
    }

    /** An attempt that was left while the solver was at work still earns its own star. */
    private Attempt attemptAt(Step at) {
        Attempt.Context context = new Attempt.Context(
                () -> referee(at).map(referee -> new Examiner(referee, surroundings.solver())),
                surroundings.tasks(),
                surroundings.ui(),
                changed -> {
                    if (changed.stage() == Attempt.Stage.SOLVED) {
                        stars.award(lessons.get(at.lesson()), at.exercise());
                    }
                    surroundings.changed().run();
                });
        return new Attempt(exercise(at), context);
    }

    private Ruling<Referee> referee(Step at) {
        return surroundings
                .boards()
                .referee(
                        lessons.get(at.lesson()).ruleId(),
                        exercise(at).start().board().size());
    }

    private LessonExercise exercise(Step at) {
        return lessons.get(at.lesson()).exercises().get(at.exercise());
    }
}
