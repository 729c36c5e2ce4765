package gomoku.gomocup.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.ui.Theme;
import gomoku.api.ui.ViewSite;
import gomoku.gomocup.host.EngineSpec;
import gomoku.gomocup.process.Executables;
import gomoku.gomocup.saved.EngineProbe;
import gomoku.gomocup.saved.SavedEngines;
import gomoku.gomocup.saved.SavedEngines.Saved;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The Engines window: the list on the left, and the chosen engine's fields on the right. */
final class EnginesPage {
    private static final int MARGIN = 16;

    private final ViewSite site;
    private final SavedEngines engines;
    private final EngineProbe probe;
    private final Composite page;
    private final Table list;
    private final EngineForm form;
    private final Label status;
    private final Button remove;
    private final Button test;
    private final Button save;
    private List<Saved> listed = List.of();
    private Optional<Saved> chosen = Optional.empty();
    private int statusNumber;

    EnginesPage(ViewSite site, SavedEngines engines, EngineProbe probe) {
        this.site = site;
        this.engines = engines;
        this.probe = probe;
        page = new Composite(site.parent(Composite.class), SWT.NONE);
        page.setBackground(site.workbench().theme().colour(Theme.Role.BACKGROUND, Color.class));
        page.setLayout(pageLayout());
        String introduction = tr("Any program that speaks the Gomocup protocol, such as Rapfi or PentaZen, can be your"
                + " opponent. The engines listed here appear in the Opponent menu and in tournaments.");
        ((GridData) Controls.paragraph(page, introduction).getLayoutData()).horizontalSpan = 2;

        Composite left = Controls.grid(page, 1, new GridData(SWT.FILL, SWT.FILL, false, true));
        list = new Table(left, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        Controls.name(list, tr("Engines"));
        list.setLayoutData(Controls.filling());
        list.addListener(SWT.Selection, event -> pick());
        Composite listButtons = Controls.grid(left, 2, new GridData());
        Controls.button(listButtons, tr("&Add…"), this::add);
        remove = Controls.button(listButtons, tr("&Remove"), this::remove);

        Composite right = Controls.grid(page, 1, Controls.filling());
        form = new EngineForm(right, this::enableButtons, this::save);
        status = Controls.paragraph(right, "");
        Composite buttons = Controls.grid(right, 3, new GridData(SWT.END, SWT.CENTER, true, false));
        test = Controls.button(buttons, tr("&Test"), this::test);
        save = Controls.button(buttons, tr("&Save"), this::save);
        Controls.button(buttons, tr("&Close"), this::close);

        choose(engines.all().stream().findFirst());
    }

    /** Catches up with engines that were added from the menu. */
    void refresh() {
        List<Saved> all = engines.all();
        if (chosen.isEmpty() && !all.isEmpty()) {
            choose(Optional.of(all.get(0)));
        } else if (!all.equals(listed)) {
            fillList();
        }
    }

    /** Saves what was typed as the window closes, or says why it could not. */
    void keepEdits() {
        if (chosen.isPresent() && form.isEdited()) {
            Ruling<Saved> saved = store(chosen.get());
            if (saved.isRefused()) {
                site.workbench()
                        .warn(tr(
                                "The changes to {0} were not saved. {1}",
                                chosen.get().spec().name(), saved.refusal()));
            }
        }
    }

    private void pick() {
        int index = list.getSelectionIndex();
        if (index >= 0 && !chosen.equals(Optional.of(listed.get(index)))) {
            Saved next = listed.get(index);
            if (save()) {
                choose(Optional.of(next));
            } else {
                fillList();
            }
        }
    }

    private void add() {
        if (save()) {
            Controls.chooseProgram(page.getShell())
                    .filter(path -> !page.isDisposed())
                    .ifPresent(path -> {
                        Ruling<Saved> added = EngineSpec.at(path).map(engines::add);
                        if (added.isAccepted()) {
                            choose(Optional.of(added.value()));
                        }
                        tell(added.map(engine -> tr(
                                "{0} is now in the Opponent menu.",
                                engine.spec().name())));
                    });
        }
    }

    private void remove() {
        chosen.ifPresent(engine -> {
            Ruling<Saved> removed = engines.remove(engine.id());
            choose(engines.all().stream().findFirst());
            tell(removed.map(gone -> tr(
                    "{0} is off the list. Its program is still at {1}",
                    gone.spec().name(), gone.spec().program())));
        });
    }

    /** Tells whether nothing is left unsaved. */
    private boolean save() {
        if (chosen.isEmpty() || !form.isEdited()) {
            return true;
        }
        Ruling<Saved> saved = store(chosen.get());
        if (saved.isAccepted()) {
            choose(Optional.of(saved.value()));
        }
        tell(saved.map(engine -> tr("Saved.")));
        return saved.isAccepted();
    }

    private Ruling<Saved> store(Saved engine) {
        return form.read().flatMap(spec -> engines.change(engine.id(), spec));
    }

    private void test() {
        if (save() && chosen.isPresent()) {
            GameSettings game = site.workbench()
                    .snapshot()
                    .map(Snapshot::settings)
                    .orElseGet(() -> GameSettings.builder().build());
            tell(Ruling.accepted(tr("Asking for a move…")));
            int asked = statusNumber;
            var unused = probe.run(chosen.get().id(), game)
                    .thenAccept(result -> site.post(() -> {
                        if (statusNumber == asked) {
                            tell(result);
                        }
                    }));
        }
    }

    private void close() {
        if (save()) {
            page.getShell().close();
        }
    }

    private void choose(Optional<Saved> engine) {
        probe.cancel();
        chosen = engine;
        fillList();
        form.show(engine.map(Saved::spec));
        enableButtons();
        Optional<String> problem =
                engine.flatMap(saved -> Executables.problem(saved.spec().program()));
        String hint = engine.map(saved -> tr("On the command line this engine is {0}", saved.id()))
                .orElse(tr("No engine has been added yet. Press Add and choose its program."));
        tell(problem.map(Ruling::<String>refused).orElse(Ruling.accepted(hint)));
    }

    private void fillList() {
        listed = engines.all();
        list.removeAll();
        listed.forEach(
                engine -> new TableItem(list, SWT.NONE).setText(engine.spec().name()));
        chosen.map(listed::indexOf).ifPresent(list::setSelection);
    }

    private void enableButtons() {
        remove.setEnabled(chosen.isPresent());
        test.setEnabled(chosen.isPresent());
        save.setEnabled(form.isEdited());
    }

    private void tell(Ruling<String> news) {
        statusNumber++;
        status.setText((news.isAccepted() ? news.value() : "⚠ " + news.refusal()).replace("&", "&&"));
        status.setForeground(
                site.workbench().theme().colour(news.isAccepted() ? Theme.Role.TEXT : Theme.Role.PROBLEM, Color.class));
        page.layout(true, true);
    }

    private static GridLayout pageLayout() {
        GridLayout layout = new GridLayout(2, false);
        layout.marginWidth = MARGIN;
        layout.marginHeight = MARGIN;
        layout.horizontalSpacing = MARGIN;
        layout.verticalSpacing = MARGIN;
        return layout;
    }
}
