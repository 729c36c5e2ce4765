package gomoku.ui.swt.help;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.play.Conditions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Shell;

/** The rules in force, the keys, and what a bug report needs. */
public final class HelpMenu extends BasicMenu {
    private final String version;
    private final Path home;
    private final Catalog catalog;
    private final Supplier<List<Map.Entry<String, String>>> keys;

    /** {@code keys} gives those of the board and the menus as they are now, each with what it does. */
    public HelpMenu(String version, Path home, Catalog catalog, Supplier<List<Map.Entry<String, String>>> keys) {
        super(Menu.HELP, 100);
        this.version = version;
        this.home = home;
        this.catalog = catalog;
        this.keys = keys;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        Shell shell = workbench.shell(Shell.class);
        return List.of(
                MenuEntry.command(
                                tr("The rules in force"),
                                () -> RulesDialog.show(shell, Conditions.explanation(catalog, shown(workbench))))
                        .withMnemonic('r')
                        .withShortcut("F1"),
                MenuEntry.command(tr("Keys"), () -> KeysDialog.show(shell, keys.get()))
                        .withMnemonic('k')
                        .withShortcut("Shift+F1"),
                MenuEntry.command(tr("About Gomoku"), () -> AboutDialog.show(shell, version, home))
                        .withMnemonic('a'));
    }

    /** The conditions of whatever is on the board. */
    private static GameSettings shown(Workbench workbench) {
        return workbench
                .snapshot()
                .filter(game -> workbench.perspective().equals(Perspective.PLAY))
                .map(Snapshot::settings)
                .or(() -> workbench
                        .selection()
                        .scene()
                        .map(scene ->
                                GameSettings.builder().rule(scene.ruleId()).build()))
                .orElse(GameSettings.DEFAULT);
    }
}
