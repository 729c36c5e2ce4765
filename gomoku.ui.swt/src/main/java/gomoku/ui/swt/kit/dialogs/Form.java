package gomoku.ui.swt.kit.dialogs;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Page;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A dialog of captioned fields in three columns, with a line under them for an explanation or a refusal. */
public final class Form {
    public static final int LONGEST_NAME = 60;

    private static final int CAPTION_IN_EMS = 12;

    private final int widthInEms;
    private final DialogShell sheet;
    private final ScrolledComposite scroller;
    private final Composite page;
    private final Label explanation;

    /** The page, or its latest section. */
    private Composite grid;

    public Form(Shell parent, String title) {
        this(parent, title, 42);
    }

    public Form(Shell parent, String title, int widthInEms) {
        this.widthInEms = widthInEms;
        sheet = new DialogShell(parent, title, widthInEms);
        // On a screen that is too low for the dialog, the fields scroll and the buttons stay in sight.
        scroller = Widgets.scroller(sheet.body(), SWT.V_SCROLL);
        scroller.setLayoutData(Widgets.filling());
        page = (Composite) scroller.getContent();
        grid = page;
        GridLayout layout = Widgets.grid(3, 0, 10);
        page.setLayout(layout);
        scroller.addListener(SWT.Resize, event -> {
            int height = page.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
            layout.marginRight = height > scroller.getSize().y ? Widgets.SCROLL_BAR : 0;
            scroller.setMinHeight(height);
            page.layout();
        });
        explanation = Widgets.paragraph(sheet.body(), Fonts.of(grid).plain(), Palette.faintInk());
        Widgets.setShown(explanation, false);
    }

    public Composite grid() {
        return grid;
    }

    public void caption(String text) {
        Label label = new Label(grid, SWT.NONE);
        label.setForeground(Palette.ink());
        if (!grid.equals(page)) {
            // So that the fields of all sections line up.
            label.setLayoutData(
                    new GridData((CAPTION_IN_EMS - 2) * Fonts.of(grid).em(), SWT.DEFAULT));
        }
        label.setText(text);
    }

    /** The place of a widget that takes a whole row. */
    public static GridData row() {
        return new GridData(SWT.FILL, SWT.CENTER, true, false, 3, 1);
    }

    /** Quiet words under the field before. */
    public Label note() {
        caption("");
        Label note = Widgets.paragraph(grid, Fonts.of(grid).plain(), Palette.faintInk());
        GridData place = (GridData) note.getLayoutData();
        place.horizontalSpan = 2;
        place.widthHint = (widthInEms - CAPTION_IN_EMS) * Fonts.of(grid).em();
        return note;
    }

    /** Begins rows that can be hidden together. All that is added from now on goes there. */
    public Composite section() {
        grid = Page.group(page, 3, row());
        grid.setLayout(Widgets.grid(3, 0, 10));
        return grid;
    }

    /** Gives the open dialog the height that its fields now need. */
    public void resize() {
        if (page.isVisible()) {
            scroller.setMinHeight(0);
            sheet.resize();
            scroller.notifyListeners(SWT.Resize, new Event());
        }
    }

    public void divide() {
        new Label(grid, SWT.SEPARATOR | SWT.HORIZONTAL).setLayoutData(row());
    }

    public <T> Picker<T> picker(String caption, Runnable onChange) {
        caption(caption);
        Picker<T> picker = new Picker<>(grid, caption, onChange);
        ((GridData) picker.control().getLayoutData()).horizontalSpan = 2;
        return picker;
    }

    /** A field for text, in which the hint shows while it is empty. */
    public Text field(String caption, String hint, String text) {
        caption(caption);
        Text field = new Text(grid, SWT.BORDER | SWT.SINGLE);
        GridData place = new GridData(SWT.FILL, SWT.CENTER, true, false, 2, 1);
        place.widthHint = 20 * Fonts.of(grid).em();
        field.setLayoutData(place);
        field.setMessage(hint);
        name(field, caption);
        field.setText(text);
        return field;
    }

    /** Names a field for screen readers, after a caption that may mark a key. */
    public static void name(Control field, String caption) {
        String name = caption.replaceAll("\\(&.\\)|&", "");
        Widgets.describe(field, () -> name);
    }

    /** What a field holds, unless it is blank. */
    public static Optional<String> typed(Text field) {
        return Optional.of(field.getText().strip()).filter(text -> !text.isEmpty());
    }

    /** Shows the dialog, with Cancel and a button for the action, which Alt and the key press. */
    public void open(String action, char key, Runnable then, Control focus) {
        sheet.cancelButton();
        sheet.open(Widgets.withKey(sheet.button(action, then), key), focus);
    }

    public void explain(String text) {
        say(text, Palette.faintInk());
    }

    public void complain(String text) {
        say(Labels.problem(text), Palette.alarm());
        sheet.announce(text);
    }

    private void say(String text, Color ink) {
        explanation.setForeground(ink);
        Widgets.setShown(explanation, !text.isEmpty());
        if (Widgets.setText(explanation, text) && page.isVisible()) {
            sheet.refit();
        }
    }

    public boolean isOpen() {
        return !grid.isDisposed();
    }

    public void close() {
        sheet.close();
    }
}
