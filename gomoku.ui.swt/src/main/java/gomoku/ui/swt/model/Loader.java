package gomoku.ui.swt.model;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.ReadOptions;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads one file at a time away from the UI thread. A slow one shows its progress and can be cancelled. */
public final class Loader {
    private final Errands errands;

    Loader(UiThread ui, Messages messages, Chores chores) {
        errands = new Errands(ui, messages, chores, () -> {});
    }

    /** Hands over what the reader returns, or shows its refusal; neither, if the reading was cancelled. */
    public <T> void load(String what, ReadOptions options, Function<ReadOptions, Ruling<T>> reader, Consumer<T> then) {
        errands.start(
                tr("Opening {0}", what),
                errand -> reader.apply(options.withProgress(errand::setProgress).cancelledWhen(errand::isCancelled)),
                then);
    }
}
