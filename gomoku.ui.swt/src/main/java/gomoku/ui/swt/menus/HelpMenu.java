package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.dialogs.AboutDialog;
import gomoku.ui.swt.dialogs.KeysDialog;
import gomoku.ui.swt.dialogs.RulesDialog;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** The rules in force, the keys, and what a bug report needs. */
@Component(service = MenuProvider.class)
public final class HelpMenu extends BuiltInMenu {
    private final String version;

    @Activate
    public HelpMenu(BundleContext context) {
        super(Menu.HELP, 100, Mode.values());
        version = context.getProperty("gomoku.version");
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        Path home = bench.desk().services().settings().home();
        Mode mode = StudyBench.of(bench).study().mode();
        return List.of(
                MenuEntry.command(
                                tr("The rules in force"),
                                () -> RulesDialog.show(
                                        shell,
                                        Conditions.explanation(bench.desk().catalog(), shown(bench))))
                        .withMnemonic('r')
                        .withShortcut("F1"),
                MenuEntry.command(tr("Keys"), () -> KeysDialog.show(shell, mode, bench.shortcuts()))
                        .withMnemonic('k')
                        .withShortcut("Shift+F1"),
                MenuEntry.command(tr("About Gomoku"), () -> AboutDialog.show(shell, version, home))
                        .withMnemonic('a'));
    }

    /** The conditions of whatever is on the board. */
    private static GameSettings shown(Bench bench) {
        Study study = StudyBench.of(bench).study();
        return study.mode() == Mode.PLAY
                ? bench.snapshot().map(Snapshot::settings).orElseGet(() -> conditions(bench))
                : GameSettings.builder().rule(study.situation().ruleId()).build();
    }
}
