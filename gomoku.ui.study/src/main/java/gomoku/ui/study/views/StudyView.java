package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicView;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Widgets;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;

/** What the study board's views have in common: their buttons, and paragraphs that come and go. */
abstract class StudyView extends BasicView {
    private static final int COLUMN_IN_EMS = 22;

    StudyView(String id, Text title, Place place, int order, String... perspectives) {
        super(id, title, place, order, perspectives);
    }

    /** Puts a grid's cells side by side, up to so many, where the view is low and wide, and else one under the other. */
    static void flowSideways(Composite grid, int mostColumns) {
        grid.addListener(SWT.Resize, event -> {
            Rectangle room = grid.getClientArea();
            int fitting = room.width > 2 * room.height
                    ? room.width / (COLUMN_IN_EMS * Fonts.of(grid).em())
                    : 1;
            GridLayout layout = (GridLayout) grid.getLayout();
            layout.numColumns = Math.max(1, Math.min(mostColumns, fitting));
            layout.makeColumnsEqualWidth = true;
            grid.layout();
        });
    }

    /** The place of a drawing or a text that takes the room that is left, whatever it holds. */
    static GridData share() {
        GridData place = Widgets.filling();
        place.widthHint = 0;
        place.heightHint = 0;
        return place;
    }

    /** A row of equally wide columns. */
    static Composite row(Composite parent, int columns) {
        Composite row = Widgets.panel(parent);
        GridLayout layout = Widgets.grid(columns, 0, 6);
        layout.makeColumnsEqualWidth = true;
        row.setLayout(layout);
        row.setLayoutData(Widgets.wide());
        return row;
    }

    /** A click on it hands the keyboard back to the board. Pressed with a key, it keeps it. */
    static Button button(Composite row, Workbench workbench, String label, Runnable action) {
        return button(row, workbench, SWT.PUSH, label, action);
    }

    static Button button(Composite row, Workbench workbench, int style, String label, Runnable action) {
        Button button = new Button(row, style);
        // GTK sets a label right against its box.
        button.setText((style & (SWT.CHECK | SWT.RADIO)) == 0 ? label : " " + label);
        button.setLayoutData(Widgets.wide());
        button.addListener(SWT.MouseUp, event -> workbench.focusBoard());
        button.addListener(SWT.Selection, event -> {
            // The action may close the view that the button is in.
            workbench.uiThread().execute(action);
        });
        return button;
    }

    /** A button that shows a sign, and has words for the tool tip and for screen readers. */
    static Button signButton(Composite row, Workbench workbench, String sign, String words, Runnable action) {
        Button button = button(row, workbench, sign, action);
        button.setToolTipText(words);
        Widgets.describe(button, () -> words);
        return button;
    }

    /** A button for a command as it is at each moment. Returns the step that brings it up to date. */
    static Runnable commandButton(
            Composite row, Workbench workbench, int style, String label, Supplier<MenuEntry> command) {
        Button button = button(
                row, workbench, style, label, () -> command.get().action().run());
        button.setToolTipText(
                tr("{0} ({1})", command.get().label(), command.get().shortcut()));
        return () -> {
            MenuEntry now = command.get();
            enable(button, now.isEnabled());
            button.setSelection(now.isSelected());
        };
    }

    /** A listener for traversal that lets Esc hand the keyboard back to the board. */
    static void leaveOnEscape(Event event, Workbench workbench) {
        if (event.detail == SWT.TRAVERSE_ESCAPE) {
            event.doit = false;
            workbench.focusBoard();
        }
    }

    static void enable(Control control, boolean enabled) {
        if (control.getEnabled() != enabled) {
            control.setEnabled(enabled);
        }
    }

    /** Sets a paragraph's text, hides it while there is none, and tells whether it needs another height. */
    static boolean fill(Label paragraph, String text) {
        boolean regrown = Widgets.setText(paragraph, text)
                && paragraph.computeSize(paragraph.getSize().x, SWT.DEFAULT).y != paragraph.getSize().y;
        return Widgets.setShown(paragraph, !text.isEmpty()) || regrown;
    }
}
