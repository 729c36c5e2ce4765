package gomoku.ui.engines;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.gomocup.process.EngineSpec;
import gomoku.gomocup.saved.SavedEngines;
import java.util.List;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The engines' entries in the Opponent menu. */
@Component(service = MenuProvider.class)
public final class EnginesMenu implements MenuProvider {
    private final SavedEngines engines;

    @Activate
    public EnginesMenu(@Reference SavedEngines engines) {
        this.engines = engines;
    }

    @Override
    public Menu menu() {
        return Menu.OPPONENT;
    }

    @Override
    public boolean isShownIn(String perspective) {
        return perspective.equals(Perspective.PLAY) || perspective.equals(Perspective.STUDY);
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(
                MenuEntry.command(tr("Add engine…"), () -> add(workbench)),
                MenuEntry.command(tr("Manage engines…"), () -> workbench.showView(EnginesView.ID))
                        .withShortcut("Ctrl+Shift+E"));
    }

    private void add(Workbench workbench) {
        EngineForm.chooseProgram(workbench.shell(Shell.class)).ifPresent(path -> {
            Ruling<SavedEngines.Saved> added = EngineSpec.at(path).map(engines::add);
            if (added.isAccepted()) {
                workbench.inform(tr(
                        "{0} is now in the Opponent menu.", added.value().spec().name()));
            } else {
                workbench.warn(added.refusal());
            }
        });
    }
}
