package gomoku.support.ui;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.api.ui.UiThread;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one long task at a time away from the UI thread. A slow one shows its progress and can be cancelled. */
public final class ProgressTasks {
    private static final Duration UNNOTICED = Duration.ofMillis(200);
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(100);

    /** One task. It is over once it has ended, been cancelled or been overtaken by another. */
    public final class Task {
        private final String what;
        private volatile double progress;
        private volatile boolean over;
        private Messages.@Nullable Message report;

        private Task(String what) {
            this.what = what;
        }

        public void setProgress(double part) {
            progress = part;
        }

        public boolean isCancelled() {
            return over || tasks.isClosing();
        }

        private void report() {
            if (over) {
                return;
            }
            String text = what + "…" + (progress > 0 ? " " + (int) (100 * progress) + "%" : "");
            if (report == null) {
                report = messages.offer(text, new Reply(tr("Cancel"), this::end));
            } else {
                report.setText(text);
            }
            ui.later(BETWEEN_REPORTS, this::report);
        }

        private void end() {
            over = true;
            if (report != null) {
                report.withdraw();
            }
            onEnd.run();
        }
    }

    private final UiThread ui;
    private final Messages messages;
    private final BackgroundTasks tasks;
    private final Runnable onEnd;
    private @Nullable Task latest;

    /** {@code onEnd} runs whenever a task is over, for whichever reason. */
    public ProgressTasks(UiThread ui, Messages messages, BackgroundTasks tasks, Runnable onEnd) {
        this.ui = ui;
        this.messages = messages;
        this.tasks = tasks;
        this.onEnd = onEnd;
    }

    /** Hands over what the work returns, or shows its refusal; neither, if it was cancelled. */
    public <T> void start(String what, Function<Task, Ruling<T>> work, Consumer<T> then) {
        start(what, work, then, false);
    }

    /** For work that keeps what it has done when it is cancelled. Its answer is handed over then too. */
    public <T> void startKeeping(String what, Function<Task, Ruling<T>> work, Consumer<T> then) {
        start(what, work, then, true);
    }

    private <T> void start(String what, Function<Task, Ruling<T>> work, Consumer<T> then, boolean keeps) {
        cancel();
        Task task = new Task(what);
        latest = task;
        ui.later(UNNOTICED, task::report);
        tasks.ask(() -> work.apply(task), answer -> {
            if (task.over && !keeps) {
                return;
            }
            task.end();
            if (answer.isAccepted()) {
                then.accept(answer.value());
            } else {
                messages.warn(answer.refusal());
            }
        });
    }

    public boolean isBusy() {
        return latest != null && !latest.over;
    }

    public void cancel() {
        if (latest != null && !latest.over) {
            latest.end();
        }
    }
}
