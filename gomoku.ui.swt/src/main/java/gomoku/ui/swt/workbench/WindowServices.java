package gomoku.ui.swt.workbench;

import gomoku.api.app.Languages;
import gomoku.api.app.Settings;
import gomoku.api.ui.UiThread;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.MessageStack;
import gomoku.ui.swt.preferences.Preferences;

/** What the window's frame is made with. */
public record WindowServices(
        UiThread ui,
        MessageStack messages,
        BackgroundTasks tasks,
        Settings settings,
        Preferences preferences,
        Languages languages,
        Contributions contributions) {}
