package gomoku.ui.library.commands;

import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.format.Records;
import gomoku.api.library.GameLibrary;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.swt.kit.files.FileDialogs;
import org.eclipse.swt.widgets.Shell;

/** What the library's dialogs work with. */
public record LibraryContext(
        Workbench workbench,
        GameLibrary library,
        Records records,
        Settings settings,
        Catalog catalog,
        BackgroundTasks tasks) {
    Shell shell() {
        return workbench.shell(Shell.class);
    }

    FileDialogs dialogs() {
        return new FileDialogs(shell(), settings);
    }

    ProgressTasks newProgress() {
        return new ProgressTasks(workbench.uiThread(), workbench.messages(), tasks, workbench::refresh);
    }
}
