package specimen.window;

import gomoku.api.format.MoveList;
import gomoku.api.record.GameRecord;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import java.util.List;

/** Ctrl+Shift+F11 opens the counter, and Ctrl+Shift+F12 puts three stones on the board. */
public final class Shortcuts implements MenuProvider {
    @Override
    public Menu menu() {
        return Menu.TOOLS;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        GameRecord three = GameRecord.builder(15, "freestyle")
                .actions(MoveList.parse("a1 b2 c3").value())
                .build();
        return List.of(
                MenuEntry.command("Counter", () -> workbench.showView("counter"))
                        .withShortcut("Ctrl+Shift+F11"),
                MenuEntry.command("Three stones", () -> workbench.open(three))
                        .withShortcut("Ctrl+Shift+F12")
                        .enabledIf(workbench.game().isPresent()));
    }
}
