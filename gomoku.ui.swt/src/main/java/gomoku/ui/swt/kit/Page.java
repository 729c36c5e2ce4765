package gomoku.ui.swt.kit;

import gomoku.api.Ruling;
import gomoku.api.ui.Workbench;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The body of a large view, wherever it is docked: it scrolls where it is low, and has one column where it is narrow. */
public final class Page {
    private static final int MARGIN = 14;
    private static final int GAP = 8;
    private static final int EMS_FOR_TWO_COLUMNS = 44;
    private static final int EMS_FOR_CAPTIONS_BESIDE = 28;
    private static final int LEAST_EMS = 8;

    private final ScrolledComposite scroller;
    private final Composite body;

    /** The grids of two columns, each with the page's width in ems below which it has one. */
    private final Map<GridLayout, Integer> folding = new HashMap<>();

    private final List<Runnable> labellers = new ArrayList<>();
    private final Shell mainWindow;
    private boolean docked;

    public Page(Composite parent, Workbench workbench) {
        mainWindow = workbench.shell(Shell.class);
        docked = parent.getShell().equals(mainWindow);
        scroller = Widgets.scroller(parent, SWT.V_SCROLL);
        scroller.setBackground(Palette.paper());
        body = (Composite) scroller.getContent();
        body.setBackground(Palette.paper());
        body.setLayout(Widgets.grid(1, MARGIN, GAP));
        scroller.addListener(SWT.Resize, event -> refit());
    }

    public Control control() {
        return scroller;
    }

    /** One column, to be filled. */
    public Composite body() {
        return body;
    }

    /** Adds a container that takes the room that is left, for two parts: side by side if they fit, else stacked. */
    public Composite pair() {
        Composite pair = group(body, 2, Widgets.filling());
        ((GridLayout) pair.getLayout()).horizontalSpacing = 2 * GAP;
        folding.put((GridLayout) pair.getLayout(), EMS_FOR_TWO_COLUMNS);
        return pair;
    }

    /** Adds a container for captions and their fields, in turn: side by side if they fit, else stacked. */
    public Composite fields(Composite parent) {
        Composite fields = group(parent, 2, Widgets.wide());
        folding.put((GridLayout) fields.getLayout(), EMS_FOR_CAPTIONS_BESIDE);
        return fields;
    }

    /** Lays the page out after a change in the size of its contents. */
    public void refit() {
        if (docked != body.getShell().equals(mainWindow)) {
            docked = !docked;
            relabel();
        }
        Rectangle room = scroller.getBounds();
        folding.forEach((grid, ems) ->
                grid.numColumns = room.width < ems * Fonts.of(body).em() ? 1 : 2);
        int height = body.computeSize(room.width - Widgets.SCROLL_BAR, SWT.DEFAULT, true).y;
        ((GridLayout) body.getLayout()).marginRight = height > room.height ? Widgets.SCROLL_BAR - MARGIN : 0;
        scroller.setMinHeight(height);
        body.layout(true, true);
    }

    /** The caption of the next field. Alt and the key lead there, except in the main window, where menus have those keys. */
    public Label caption(Composite parent, String text, char key) {
        Label caption = Widgets.paragraph(parent, parent.getFont(), Palette.ink());
        label(() -> caption.setText(keyed(text, key)));
        return caption;
    }

    /** A button, with a key on the terms of {@link #caption}. */
    public Button button(Composite parent, String text, char key, Runnable action) {
        return button(parent, () -> text, key, action);
    }

    /** The same, with words that are asked for again at {@link #relabel}. */
    public Button button(Composite parent, Supplier<String> text, char key, Runnable action) {
        Button button = Widgets.button(parent, "", action);
        label(() -> button.setText(Widgets.padded(keyed(text.get(), key))));
        return button;
    }

    public void relabel() {
        labellers.forEach(Runnable::run);
    }

    private String keyed(String text, char key) {
        return docked ? Labels.label(text) : Labels.label(text, key);
    }

    private void label(Runnable labeller) {
        labellers.add(labeller);
        labeller.run();
    }

    /** Adds a line that stays hidden until {@link #showRefusal} fills it. */
    public Label refusalLine() {
        Label line = Widgets.paragraph(body, body.getFont(), Palette.alarm());
        Widgets.setShown(line, false);
        return line;
    }

    /** Brings the reason into sight, or hides the line if there is none. */
    public void showRefusal(Label line, Ruling<?> answer) {
        Widgets.setText(line, Labels.problem(answer.refusal()));
        Widgets.setShown(line, answer.isRefused());
        refit();
        if (answer.isRefused()) {
            scroller.showControl(line);
        }
    }

    /** A container without margins. */
    public static Composite group(Composite parent, int columns, GridData place) {
        Composite group = Widgets.panel(parent);
        group.setLayout(Widgets.grid(columns, 0, GAP));
        group.setLayoutData(place);
        return group;
    }

    /** A row for so many buttons, at the right edge. */
    public static Composite buttons(Composite parent, int count) {
        return group(parent, count, new GridData(SWT.END, SWT.CENTER, true, false));
    }

    public static Label text(Composite parent, Font font, Color colour, String text) {
        Label label = Widgets.paragraph(parent, font, colour);
        Widgets.setText(label, text);
        return label;
    }

    public static Label heading(Composite parent, String text) {
        return text(parent, Fonts.of(parent).strong(), Palette.ink(), text);
    }

    /** Lets a list or a drawing take the room that is left, and ask for only a few lines whatever it holds. */
    public static <T extends Control> T stretched(T control) {
        GridData place = Widgets.filling();
        place.widthHint = LEAST_EMS * Fonts.of(control).em();
        place.heightHint = place.widthHint;
        control.setLayoutData(place);
        return control;
    }
}
