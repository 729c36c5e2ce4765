package gomoku.ui.swt.views.study;

import gomoku.api.board.Colour;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.PopUp;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.menus.StudyCommands;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Draft;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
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
                colours(parent, bench, "A click places", colour -> onDraft.apply(draft -> draft.setBrush(colour)));
        Consumer<Colour> toMove =
                colours(parent, bench, "To move", colour -> onDraft.apply(draft -> draft.setToMove(colour)));

        Composite rules = captioned(parent, "Rules", 1);
        Button rule = button(rules, bench, "", () -> PopUp.show(rules, ruleChoices(bench)));

        Composite turns = captioned(parent, "Board", 3);
        button(turns, bench, "Rotate", onDraft.apply(Draft::rotate));
        button(turns, bench, "Mirror", onDraft.apply(Draft::mirror));
        button(turns, bench, "Clear", onDraft.apply(Draft::clear));

        Composite shifts = captioned(parent, "Shift", 4);
        button(shifts, bench, "←", onDraft.apply(draft -> draft.shift(-1, 0)));
        button(shifts, bench, "↑", onDraft.apply(draft -> draft.shift(0, 1)));
        button(shifts, bench, "↓", onDraft.apply(draft -> draft.shift(0, -1)));
        button(shifts, bench, "→", onDraft.apply(draft -> draft.shift(1, 0)));

        Composite foot = row(parent, 3);
        foot.setLayoutData(new GridData(SWT.FILL, SWT.END, true, true));
        StudyCommands commands = new StudyCommands(bench);
        Runnable solve = commandButton(foot, bench, SWT.PUSH, "Solve", commands::solve);
        Runnable playOn = commandButton(foot, bench, SWT.PUSH, "Play on", commands::playOn);
        Widgets.stress(button(foot, bench, "Study it", () -> study.studyPosition(() -> {})));
        return onDraft.apply(draft -> {
            brush.accept(draft.brush());
            toMove.accept(draft.situation().position().toMove());
            String name = Conditions.name(
                    bench.desk().catalog().ruleSets(), draft.situation().ruleId());
            rule.setText(Lettering.label(name) + " ▾");
            solve.run();
            playOn.run();
        });
    }

    private static List<MenuEntry> ruleChoices(StudyBench bench) {
        return bench.desk().catalog().ruleSets().stream()
                .map(rules -> MenuEntry.command(
                        rules.name(), () -> bench.study().draft().ifPresent(draft -> draft.setRule(rules.id()))))
                .toList();
    }

    /** A button for each colour. Returns the step that shows which is chosen. */
    private static Consumer<Colour> colours(
            Composite parent, StudyBench bench, String caption, Function<Colour, Runnable> choose) {
        Composite row = captioned(parent, caption, 2);
        Map<Colour, Button> buttons = new EnumMap<>(Colour.class);
        for (Colour colour : Colour.values()) {
            buttons.put(colour, button(row, bench, SWT.TOGGLE, colour.title(), choose.apply(colour)));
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
