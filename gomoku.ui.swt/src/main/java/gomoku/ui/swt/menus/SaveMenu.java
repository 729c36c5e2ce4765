package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.Records;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.files.Opener;
import gomoku.ui.swt.files.Saver;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** Saving, exporting and the clipboard. They are there while the file formats are. */
@Component(service = MenuProvider.class)
public final class SaveMenu extends BuiltInMenu {
    public SaveMenu() {
        super(Menu.FILE, 200, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        Optional<Records> records = bench.desk().services().records();
        if (records.isEmpty()) {
            return List.of();
        }
        Saver saver = new Saver(bench, records.get());
        boolean game =
                bench.snapshot().isPresent() || StudyBench.of(bench).study().mode() != Mode.PLAY;
        return List.of(
                MenuEntry.command(tr("Save"), saver::save)
                        .withMnemonic('s')
                        .withShortcut("Ctrl+S")
                        .enabledIf(game && saver.canSave()),
                MenuEntry.command(tr("Save as…"), saver::saveAs)
                        .withMnemonic('a')
                        .withShortcut("Ctrl+Shift+S")
                        .enabledIf(game && saver.canSave()),
                MenuEntry.command(tr("Export a picture…"), saver::export)
                        .withMnemonic('e')
                        .withShortcut("Ctrl+E")
                        .enabledIf(game && saver.canExport()),
                MenuEntry.command(tr("Copy the moves"), saver::copy)
                        .withMnemonic('c')
                        .withShortcut("Ctrl+C")
                        .enabledIf(game),
                MenuEntry.command(tr("Paste a game"), () -> new Opener(bench).paste())
                        .withMnemonic('p')
                        .withShortcut("Ctrl+V"));
    }
}
