package gomoku.ui.learn;

import gomoku.api.Ruling;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Overlay;
import gomoku.api.ui.UiThread;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.learn.course.LessonExercise;
import gomoku.ui.learn.goals.Examiner;
import gomoku.ui.learn.goals.Feedback;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** One go at one exercise. A wrong stone does not stay, so there is nothing to take back. Use it on the UI thread. */
final class Attempt {
    /** Long enough to see one's own stone before the reply lands. */
    private static final Duration PAUSE = Duration.ofMillis(550);

    enum Stage {
        ASKING,
        /** For the solver, or for the reply to be shown. */
        WAITING,
        WRONG,
        SOLVED
    }

    /** @param changed told after every change */
    record Context(
            Supplier<Ruling<Examiner>> examiner, BackgroundTasks tasks, UiThread ui, Consumer<Attempt> changed) {}

    private final LessonExercise exercise;
    private final Context context;
    private Position position;
    private Stage stage = Stage.ASKING;
    private Text remark = Text.verbatim("");
    private List<Overlay> overlays = List.of();
    private boolean hinted;

    Attempt(LessonExercise exercise, Context context) {
        this.exercise = exercise;
        this.context = context;
        position = exercise.start();
    }

    LessonExercise exercise() {
        return exercise;
    }

    Position position() {
        return position;
    }

    Stage stage() {
        return stage;
    }

    /** What there is to say about the last answer or hint; empty text at first. */
    String remark() {
        return remark.toString();
    }

    List<Overlay> overlays() {
        return overlays;
    }

    boolean takesAnswers() {
        return stage == Stage.ASKING || stage == Stage.WRONG;
    }

    /** The answer must suit the goal, and its point be vacant. */
    void answer(Action answer) {
        Position asked = position;
        ask(examiner -> exercise.goal().judge(examiner, asked, answer), this::receive);
    }

    void hint() {
        Position asked = position;
        ask(examiner -> exercise.goal().solve(examiner, asked), answer -> {
            Optional<Hint> hint = answer.map(found -> found.point()
                    .filter(point -> !hinted)
                    .map(point -> Hint.near(asked, point))
                    .orElseGet(() -> Hint.exact(asked, found)));
            hinted = true;
            show(
                    Stage.ASKING,
                    hint.map(Hint::words).orElse(Text.of("I have no hint here. Start this one again.")),
                    hint.map(Hint::overlays).orElse(List.of()));
        });
    }

    private <T> void ask(Function<Examiner, T> question, Consumer<T> then) {
        if (!takesAnswers()) {
            return;
        }
        show(Stage.WAITING, Text.verbatim(""), List.of());
        context.tasks().ask(() -> context.examiner().get().map(question), (Ruling<T> answer) -> {
            if (answer.isAccepted()) {
                then.accept(answer.value());
            } else {
                show(Stage.ASKING, answer.refusalText(), List.of());
            }
        });
    }

    private void receive(Feedback feedback) {
        Position next = feedback.position();
        if (next.moveCount() > position.moveCount() + 1) {
            position = next.previous().orElseThrow();
            show(Stage.WAITING, Text.verbatim(""), List.of());
            context.ui().later(PAUSE, () -> receive(feedback));
            return;
        }
        position = next;
        switch (feedback.result()) {
            case SOLVED -> show(Stage.SOLVED, exercise.moral(), feedback.overlays());
            case WRONG -> show(Stage.WRONG, feedback.remark(), feedback.overlays());
            case GO_ON -> {
                hinted = false;
                show(Stage.ASKING, feedback.remark(), feedback.overlays());
            }
        }
    }

    private void show(Stage next, Text words, List<Overlay> drawn) {
        stage = next;
        remark = words;
        overlays = drawn;
        context.changed().accept(this);
    }
}
