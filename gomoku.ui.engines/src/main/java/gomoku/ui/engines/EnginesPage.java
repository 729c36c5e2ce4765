package gomoku.ui.engines;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.ui.ViewSite;
import gomoku.gomocup.process.EngineSpec;
import gomoku.gomocup.process.Executables;
import gomoku.gomocup.saved.EngineProbe;
import gomoku.gomocup.saved.SavedEngines;
import gomoku.gomocup.saved.SavedEngines.Saved;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The list of engines, and the chosen one's fields. */
final class EnginesPage {

    private final ViewSite site;
    private final SavedEngines engines;
    private final EngineProbe probe;
    private final Page page;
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
        page = new Page(site.parent(Composite.class), site.workbench());
        String introduction = tr("Any program that speaks the Gomocup protocol, such as Rapfi or PentaZen, can be your"
                + " opponent. The engines listed here appear in the Opponent menu and in tournaments.");
        Page.text(page.body(), page.body().getFont(), Palette.ink(), introduction);
        Composite halves = page.pair();

        Composite left = Page.group(halves, 1, new GridData(SWT.FILL, SWT.FILL, false, true));
        list = Page.stretched(new Table(left, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION));
        Widgets.describe(list, () -> tr("Engines"));
        list.addListener(SWT.Selection, event -> pick());
        Composite listButtons = Page.group(left, 2, new GridData());
        page.button(listButtons, tr("Add…"), 'a', this::add);
        remove = page.button(listButtons, tr("Remove"), 'r', this::remove);

        Composite right = Page.group(halves, 1, Widgets.filling());
        form = new EngineForm(page, right, this::enableButtons, this::save);
        status = Page.text(right, right.getFont(), Palette.ink(), "");
        Composite buttons = Page.buttons(right, 2);
        test = page.button(buttons, tr("Test"), 't', this::test);
        save = page.button(buttons, tr("Save"), 's', this::save);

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

    /** Saves what was typed as the view closes, or says why it could not. */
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
            EngineForm.chooseProgram(list.getShell())
                    .filter(path -> !list.isDisposed())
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
        Widgets.setText(status, news.isAccepted() ? news.value() : Labels.problem(news.refusal()));
        status.setForeground(news.isAccepted() ? Palette.ink() : Palette.alarm());
        page.refit();
    }
}
