package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.study.editor.PositionEditor;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.StudyCommands;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The position editor's tools. */
public final class EditorView extends StudyView {
    private final PositionEditor editor;
    private final Catalog catalog;
    private final Supplier<MenuEntry> solveCommand;
    private final StudyCommands commands;

    public EditorView(
            PositionEditor editor, Catalog catalog, Supplier<MenuEntry> solveCommand, StudyCommands commands) {
        super(StudyPerspective.EDITOR_VIEW, Text.of("Set up"), Place.TAB, 100, StudyPerspective.EDITOR);
        this.editor = editor;
        this.catalog = catalog;
        this.solveCommand = solveCommand;
        this.commands = commands;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        parent.setLayout(Widgets.grid(1, 0, 8));
        flowSideways(parent, 3);
        Consumer<Colour> brush = colours(parent, workbench, tr("A click places"), editor::setBrush);
        Consumer<Colour> toMove = colours(parent, workbench, tr("To move"), editor::setToMove);

        Combo rule = new Combo(captioned(parent, tr("Rules"), 1), SWT.READ_ONLY);
        rule.setLayoutData(Widgets.wide());
        Widgets.describe(rule, () -> tr("Rules"));
        List<Catalog.Entry> ruleSets = new ArrayList<>();
        rule.addListener(SWT.Selection, event -> {
            if (rule.getSelectionIndex() >= 0) {
                editor.setRule(ruleSets.get(rule.getSelectionIndex()).id());
            }
        });

        Composite turns = captioned(parent, tr("Board"), 3);
        button(turns, workbench, tr("Rotate"), editor::rotate);
        button(turns, workbench, tr("Mirror"), editor::mirror);
        button(turns, workbench, tr("Clear"), editor::clear);

        Composite shifts = captioned(parent, tr("Shift"), 4);
        signButton(shifts, workbench, "←", tr("Shift the stones left"), () -> editor.shift(-1, 0));
        signButton(shifts, workbench, "↑", tr("Shift the stones up"), () -> editor.shift(0, 1));
        signButton(shifts, workbench, "↓", tr("Shift the stones down"), () -> editor.shift(0, -1));
        signButton(shifts, workbench, "→", tr("Shift the stones right"), () -> editor.shift(1, 0));

        Composite foot = row(parent, 3);
        foot.setLayoutData(new GridData(SWT.FILL, SWT.END, true, true));

        Runnable solve = commandButton(foot, workbench, SWT.PUSH, tr("Solve"), solveCommand);
        Runnable playOn = commandButton(foot, workbench, SWT.PUSH, tr("Play on"), commands::playOn);
        Widgets.stress(
                button(foot, workbench, tr("Study it"), commands.studyPosition().action()));
        return () -> {
            brush.accept(editor.brush());
            toMove.accept(editor.position().position().toMove());
            ruleSets.clear();
            ruleSets.addAll(catalog.ruleSets());
            show(rule, ruleSets, editor.position().ruleId());
            solve.run();
            playOn.run();
        };
    }

    private static void show(Combo list, List<Catalog.Entry> ruleSets, String chosen) {
        String[] names =
                ruleSets.stream().map(rules -> Labels.line(rules.name())).toArray(String[]::new);
        if (!Arrays.equals(names, list.getItems())) {
            list.setItems(names);
        }
        list.select(ruleSets.stream().map(Catalog.Entry::id).toList().indexOf(chosen));
    }

    /** A button for each colour. Returns the step that shows which is chosen. */
    private static Consumer<Colour> colours(
            Composite parent, Workbench workbench, String caption, Consumer<Colour> choose) {
        Composite row = captioned(parent, caption, 2);
        Map<Colour, Button> buttons = new EnumMap<>(Colour.class);
        for (Colour colour : Colour.values()) {
            Button button = button(row, workbench, SWT.RADIO, colour.title(), () -> {});
            button.setForeground(Palette.ink());
            button.addListener(SWT.Selection, event -> {
                // The button that loses its mark hears of it too.
                if (button.getSelection()) {
                    choose.accept(colour);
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
