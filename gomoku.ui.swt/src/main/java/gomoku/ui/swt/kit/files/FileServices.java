package gomoku.ui.swt.kit.files;

import gomoku.api.app.Settings;
import gomoku.api.format.Records;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.BackgroundTasks;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Shell;

/**
 * What opening and saving work with.
 *
 * @param records the formats, which are missing while their bundle is not running
 */
public record FileServices(
        Workbench workbench, Supplier<Optional<Records>> records, Settings settings, BackgroundTasks tasks) {
    Shell shell() {
        return workbench.shell(Shell.class);
    }

    public FileDialogs dialogs() {
        return new FileDialogs(shell(), settings);
    }
}
