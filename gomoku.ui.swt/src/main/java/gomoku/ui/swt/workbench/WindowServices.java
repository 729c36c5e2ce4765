package gomoku.ui.swt.workbench;

import gomoku.api.app.Languages;
import gomoku.api.app.Settings;
import gomoku.api.options.Options;
import gomoku.api.ui.UiThread;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;

/** What the window's frame is made with. */
public record WindowServices(
        UiThread ui,
        MessageStack messages,
        BackgroundTasks tasks,
        Settings settings,
        Options options,
        Languages languages,
        Contributions contributions) {}
