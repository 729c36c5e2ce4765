package gomoku.ui.library;

import gomoku.api.Subscription;
import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.book.EngineBook;
import gomoku.api.format.Records;
import gomoku.api.library.GameLibrary;
import gomoku.api.rules.BoardService;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.library.commands.CollectionCommands;
import gomoku.ui.library.commands.ImportDialog;
import gomoku.ui.library.commands.LibraryContext;
import gomoku.ui.library.commands.LibraryFileMenu;
import gomoku.ui.library.commands.LibraryMenu;
import gomoku.ui.library.model.Explorer;
import gomoku.ui.library.model.Filters;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.views.CollectionsView;
import gomoku.ui.library.views.ExplorerView;
import gomoku.ui.library.views.FiltersView;
import gomoku.ui.library.views.GamesView;
import gomoku.ui.library.views.PreviewHeadingView;
import gomoku.ui.library.views.ShapeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Keeps the library's contributions registered while the library and the window are there. It asks the library nothing. */
@Component(service = {})
public final class LibraryComponent {
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable EngineBook book;

    private final Workbench workbench;
    private final BackgroundTasks tasks;
    private final GameBrowser browser;
    private final Explorer explorer;
    private final List<ServiceRegistration<?>> registrations = new ArrayList<>();
    private final List<Subscription> subscriptions;
    private String perspective = "";

    @Activate
    public LibraryComponent(
            BundleContext bundle,
            @Reference Workbench workbench,
            @Reference GameLibrary library,
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference Records records,
            @Reference Settings settings) {
        this.workbench = workbench;
        tasks = new BackgroundTasks(workbench.uiThread(), workbench.messages());
        Filters filters = new Filters(workbench::refresh);
        browser = new GameBrowser(
                library,
                boards,
                tasks,
                filters,
                () -> workbench.snapshot().map(game -> game.settings().ruleId()),
                workbench::warn,
                workbench::refresh);
        explorer = new Explorer(library, () -> Optional.ofNullable(book), catalog, tasks, filters, workbench::refresh);
        LibraryContext context = new LibraryContext(workbench, library, records, settings, catalog, tasks);
        ImportDialog importing = new ImportDialog(context);
        CollectionCommands collections = new CollectionCommands(context, filters);
        FiltersView filtersView = new FiltersView(filters, browser, catalog);
        LibraryMenu menu = new LibraryMenu(browser, importing, collections, filtersView::askForPlayer);
        PreviewBoard board = new PreviewBoard(browser, boards, workbench.messages());

        register(bundle, Perspective.class, List.of(new LibraryPerspective(board, importing)));
        register(
                bundle,
                ViewProvider.class,
                List.of(
                        new PreviewHeadingView(browser, catalog),
                        new GamesView(browser, filters, catalog, importing),
                        new ExplorerView(explorer, browser, filters, catalog, filtersView::askForPlayer),
                        filtersView,
                        new ShapeView(filters),
                        new CollectionsView(browser, filters, collections)));
        register(bundle, MenuProvider.class, List.of(new LibraryFileMenu(browser, importing, collections), menu));
        register(bundle, ToolbarProvider.class, List.of(menu.toolbar()));
        register(bundle, OverlayProvider.class, List.of(new LibraryOverlays(workbench, explorer, filters)));
        subscriptions = List.of(
                library.subscribe(() -> workbench.uiThread().execute(this::invalidate)),
                workbench.subscribe(this::followPerspective));
    }

    private <S> void register(BundleContext bundle, Class<S> type, List<S> services) {
        services.forEach(service -> registrations.add(bundle.registerService(type, service, null)));
    }

    /** While the user was elsewhere, a game may have ended, or another instance may have imported some. */
    private void followPerspective() {
        if (!perspective.equals(workbench.perspective())) {
            perspective = workbench.perspective();
            invalidate();
        }
    }

    private void invalidate() {
        explorer.invalidate();
        browser.invalidate();
    }

    @Deactivate
    void stop() {
        subscriptions.forEach(Subscription::close);
        registrations.forEach(ServiceRegistration::unregister);
        tasks.close();
    }
}
