package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.ReadOptions;
import gomoku.api.ui.Messages;
import gomoku.api.ui.UiThread;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.ProgressTasks;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads one file at a time away from the UI thread. A slow one shows its progress and can be cancelled. */
public final class Loader {
    private final ProgressTasks readings;

    public Loader(UiThread ui, Messages messages, BackgroundTasks tasks) {
        readings = new ProgressTasks(ui, messages, tasks, () -> {});
    }

    /** Hands over what the reader returns, or shows its refusal; neither, if the reading was cancelled. */
    public <T> void load(String what, ReadOptions options, Function<ReadOptions, Ruling<T>> reader, Consumer<T> then) {
        readings.start(
                tr("Opening {0}", what),
                task -> reader.apply(options.withProgress(task::setProgress).cancelledWhen(task::isCancelled)),
                then);
    }
}
