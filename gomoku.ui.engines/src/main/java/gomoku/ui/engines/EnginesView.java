package gomoku.ui.engines;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.gomocup.saved.EngineProbe;
import gomoku.gomocup.saved.SavedEngines;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Offers the Engines view. */
@Component(service = ViewProvider.class)
public final class EnginesView implements ViewProvider {
    static final String ID = "engines";

    private final SavedEngines engines;
    private final Catalog catalog;
    private final BoardService boards;
    private final AiRunner runner;

    @Activate
    public EnginesView(
            @Reference SavedEngines engines,
            @Reference Catalog catalog,
            @Reference BoardService boards,
            @Reference AiRunner runner) {
        this.engines = engines;
        this.catalog = catalog;
        this.boards = boards;
        this.runner = runner;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return tr("Engines");
    }

    @Override
    public Place place() {
        return Place.WINDOW;
    }

    @Override
    public void open(ViewSite site) {
        EngineProbe probe = new EngineProbe(boards, runner);
        EnginesPage page = new EnginesPage(site, engines, probe);
        Subscription changes = catalog.subscribe(() -> site.post(page::refresh));
        site.onClose(changes::close);
        site.onClose(probe::cancel);
        site.onClose(page::keepEdits);
    }
}
