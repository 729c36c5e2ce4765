package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.menus.StudyCommands;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Draft;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.osgi.service.component.annotations.Component;

/** The position editor's tools. */
@Component(service = ViewProvider.class)
public final class EditorView extends StudyView {
    public EditorView() {
        super("editor", Text.of("Set up"), Place.TAB, 100, Mode.EDIT);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        Study study = bench.study();
        parent.setLayout(Widgets.grid(1, 0, 8));
        Function<Consumer<Draft>, Runnable> onDraft =
                edit -> () -> study.draft().ifPresent(edit);
        Consumer<Colour> brush =
                colours(parent, bench, tr("A click places"), colour -> onDraft.apply(draft -> draft.setBrush(colour)));
        Consumer<Colour> toMove =
                colours(parent, bench, tr("To move"), colour -> onDraft.apply(draft -> draft.setToMove(colour)));

        Combo rule = new Combo(captioned(parent, tr("Rules"), 1), SWT.READ_ONLY);
        rule.setLayoutData(Widgets.wide());
        Widgets.describe(rule, () -> tr("Rules"));
        List<Catalog.Entry> ruleSets = new ArrayList<>();
        rule.addListener(
                SWT.Selection,
                event -> study.draft()
                        .filter(draft -> rule.getSelectionIndex() >= 0)
                        .ifPresent(draft -> draft.setRule(
                                ruleSets.get(rule.getSelectionIndex()).id())));

        Composite turns = captioned(parent, tr("Board"), 3);
        button(turns, bench, tr("Rotate"), onDraft.apply(Draft::rotate));
        button(turns, bench, tr("Mirror"), onDraft.apply(Draft::mirror));
        button(turns, bench, tr("Clear"), onDraft.apply(Draft::clear));

        Composite shifts = captioned(parent, tr("Shift"), 4);
        signButton(shifts, bench, "←", tr("Shift the stones left"), onDraft.apply(draft -> draft.shift(-1, 0)));
        signButton(shifts, bench, "↑", tr("Shift the stones up"), onDraft.apply(draft -> draft.shift(0, 1)));
        signButton(shifts, bench, "↓", tr("Shift the stones down"), onDraft.apply(draft -> draft.shift(0, -1)));
        signButton(shifts, bench, "→", tr("Shift the stones right"), onDraft.apply(draft -> draft.shift(1, 0)));

        Composite foot = row(parent, 3);
        foot.setLayoutData(new GridData(SWT.FILL, SWT.END, true, true));
        StudyCommands commands = new StudyCommands(bench);
        Runnable solve = commandButton(foot, bench, SWT.PUSH, tr("Solve"), commands::solve);
        Runnable playOn = commandButton(foot, bench, SWT.PUSH, tr("Play on"), commands::playOn);
        Widgets.stress(button(foot, bench, tr("Study it"), () -> study.studyPosition(() -> {})));
        return onDraft.apply(draft -> {
            brush.accept(draft.brush());
            toMove.accept(draft.situation().position().toMove());
            ruleSets.clear();
            ruleSets.addAll(bench.desk().catalog().ruleSets());
            show(rule, ruleSets, draft.situation().ruleId());
            solve.run();
            playOn.run();
        });
    }

    private static void show(Combo list, List<Catalog.Entry> ruleSets, String chosen) {
        String[] names =
                ruleSets.stream().map(rules -> Lettering.line(rules.name())).toArray(String[]::new);
        if (!Arrays.equals(names, list.getItems())) {
            list.setItems(names);
        }
        list.select(ruleSets.stream().map(Catalog.Entry::id).toList().indexOf(chosen));
    }

    /** A button for each colour. Returns the step that shows which is chosen. */
    private static Consumer<Colour> colours(
            Composite parent, StudyBench bench, String caption, Function<Colour, Runnable> choose) {
        Composite row = captioned(parent, caption, 2);
        Map<Colour, Button> buttons = new EnumMap<>(Colour.class);
        for (Colour colour : Colour.values()) {
            Button button = button(row, bench, SWT.RADIO, colour.title(), () -> {});
            button.setForeground(Palette.ink());
            button.addListener(SWT.Selection, event -> {
                // The button that loses its mark hears of it too.
                if (button.getSelection()) {
                    choose.apply(colour).run();
                }
            });
            Widgets.describe(button, () -> caption + " " + colour.title());
            buttons.put(colour, button);
        }
        return chosen -> buttons.forEach((colour, button) -> button.setSelection(colour == chosen));
    }

    private static Composite captioned(Composite parent, String caption, int columns) {
        Composite line = Widgets.panel(parent);
        line.setLayout(Widgets.grid(2, 0, 6));
        line.setLayoutData(Widgets.wide());
        Label label = new Label(line, SWT.NONE);
        label.setForeground(Palette.ink());
        label.setText(caption);
        label.setLayoutData(new GridData(15 * Fonts.of(parent).em() / 2, SWT.DEFAULT));
        return row(line, columns);
    }
}
