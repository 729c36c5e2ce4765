package gomoku.support.ui;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.testkit.Await;
import gomoku.testkit.ManualUiThread;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTasksTest {
    @Test
    void onlyWorkThatKeepsWhatItHasDoneIsHeardAfterACancellation() {
        ManualUiThread ui = new ManualUiThread();
        MessageStack messages = new MessageStack(ui);
        List<String> heard = new ArrayList<>();
        try (BackgroundTasks tasks = new BackgroundTasks(ui, messages)) {
            ProgressTasks progress = new ProgressTasks(ui, messages, tasks, () -> {});
            progress.start("Reading", task -> onceCancelled(task, "dropped"), heard::add);
            progress.startKeeping("Importing", task -> onceCancelled(task, "kept"), heard::add);
            progress.cancel();
        }
        ui.execute(() -> heard.add("end"));
        ui.await("the answers", () -> heard.contains("end"));

        assertThat(heard).containsExactly("kept", "end");
    }

    private static Ruling<String> onceCancelled(ProgressTasks.Task task, String answer) {
        Await.until(task::isCancelled);
        return Ruling.accepted(answer);
    }
}
