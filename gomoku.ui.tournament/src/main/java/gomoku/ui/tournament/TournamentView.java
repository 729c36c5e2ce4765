package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import gomoku.arena.play.Arena;
import gomoku.arena.session.TournamentController;
import java.util.List;
import org.eclipse.swt.widgets.Menu;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Offers the Tournament view, and its entry in the Tools menu. */
@Component
public final class TournamentView implements ViewProvider, MenuProvider {
    private final TournamentController controller;

    @Activate
    public TournamentView(@Reference Arena arena) {
        controller = new TournamentController(arena);
    }

    @Deactivate
    void deactivate() {
        controller.close();
    }

    @Override
    public String id() {
        return "tournament";
    }

    @Override
    public String title() {
        return tr("Tournament");
    }

    @Override
    public Place place() {
        return Place.WINDOW;
    }

    @Override
    public int order() {
        return 600;
    }

    @Override
    public void open(ViewSite site) {
        TournamentTabs.fill(site, controller);
    }

    @Override
    public Menu menu() {
        return Menu.TOOLS;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(MenuEntry.command(tr("Tournament…"), () -> workbench.showView(id()))
                .withShortcut("Ctrl+T"));
    }
}
