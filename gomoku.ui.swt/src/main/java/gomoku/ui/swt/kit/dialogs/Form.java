package gomoku.ui.swt.kit.dialogs;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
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
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A dialog of captioned fields in three columns, with a line under them for an explanation or a refusal. */
public final class Form {
    public static final int LONGEST_NAME = 60;

    private final DialogShell sheet;
    private final Composite grid;
    private final Label explanation;

    public Form(Shell parent, String title) {
        sheet = new DialogShell(parent, title, 42);
        // On a screen that is too low for the dialog, the fields scroll and the buttons stay in sight.
        ScrolledComposite scroller = Widgets.scroller(sheet.body(), SWT.V_SCROLL);
        scroller.setLayoutData(Widgets.filling());
        grid = (Composite) scroller.getContent();
        GridLayout layout = Widgets.grid(3, 0, 10);
        grid.setLayout(layout);
        scroller.addListener(SWT.Resize, event -> {
            int height = grid.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
            layout.marginRight = height > scroller.getSize().y ? Widgets.SCROLL_BAR : 0;
            scroller.setMinHeight(height);
            grid.layout();
        });
        explanation = Widgets.paragraph(sheet.body(), Fonts.of(grid).plain(), Palette.faintInk());
    }

    public Composite grid() {
        return grid;
    }

    public void caption(String text) {
        Label label = new Label(grid, SWT.NONE);
        label.setForeground(Palette.ink());
        label.setText(text);
    }

    public void divide() {
        new Label(grid, SWT.SEPARATOR | SWT.HORIZONTAL)
                .setLayoutData(new GridData(SWT.FILL, SWT.CENTER, true, false, 3, 1));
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
        if (Widgets.setText(explanation, text) && grid.isVisible()) {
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
