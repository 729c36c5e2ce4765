package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.ui.ViewSite;
import gomoku.arena.session.TournamentController;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.TabItem;

/** The view's three tabs, and the timer that keeps the results up to date. */
final class TournamentTabs {
    private static final int TICK_MILLIS = 250;

    private final TabFolder tabs;
    private final ResultsPage results;
    private final TabItem resultsTab;

    private TournamentTabs(ViewSite site, TournamentController controller) {
        tabs = new TabFolder(site.parent(Composite.class), SWT.TOP);
        SetUpPage setUp = new SetUpPage(tabs, site, controller, this::showResults);
        results = new ResultsPage(tabs, site, controller);
        SavedPage saved = new SavedPage(tabs, site, controller, this::showResults);
        addTab(tr("New tournament"), setUp.control());
        resultsTab = addTab(tr("Results"), results.control());
        addTab(tr("Saved"), saved.control());
        tabs.addListener(SWT.Selection, event -> saved.reload());
        Subscription changes = controller.catalog().subscribe(() -> site.post(setUp::refreshChoices));
        site.onClose(changes::close);
    }

    static void fill(ViewSite site, TournamentController controller) {

        TournamentTabs view = new TournamentTabs(site, controller);

        if (controller.tournament().isPresent()) {
            view.showResults();
        }
        Display display = view.tabs.getDisplay();
        Runnable timer = new Runnable() {
            @Override
            public void run() {
                view.results.tick();
                display.timerExec(TICK_MILLIS, this);
            }
        };
        site.onClose(() -> display.timerExec(-1, timer));
        timer.run();
    }

    private TabItem addTab(String title, Control page) {
        TabItem tab = new TabItem(tabs, SWT.NONE);
        tab.setText(title);
        tab.setControl(page);
        return tab;
    }

    private void showResults() {
        tabs.setSelection(resultsTab);
        results.tick();
        results.control().setFocus();
    }
}
