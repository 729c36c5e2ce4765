package gomoku.gomocup.swt;

import static gomoku.api.text.Text.tr;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The small pieces of which the Engines window is made. */
final class Controls {
    private static final int SPACING = 8;
    private static final int BUTTON_WIDTH = 96;

    private Controls() {}

    static Optional<String> chooseProgram(Shell parent) {
        FileDialog dialog = new FileDialog(parent, SWT.OPEN);
        dialog.setText(tr("Choose the engine's program"));
        return Optional.ofNullable(dialog.open());
    }

    static Composite grid(Composite parent, int columns, GridData place) {
        GridLayout layout = new GridLayout(columns, false);
        layout.marginWidth = 0;
        layout.marginHeight = 0;
        layout.horizontalSpacing = SPACING;
        layout.verticalSpacing = SPACING;
        Composite grid = new Composite(parent, SWT.NONE);
        grid.setBackground(parent.getBackground());
        grid.setLayout(layout);
        grid.setLayoutData(place);
        return grid;
    }

    static Label paragraph(Composite parent, String text) {
        Label label = new Label(parent, SWT.WRAP);
        label.setText(text);
        label.setLayoutData(wide());
        return label;
    }

    /** Gives screen readers the control's name. */
    static void name(Control control, String name) {
        control.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
    }

    static Button button(Composite parent, String label, Runnable action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, event -> action.run());
        int width = Math.max(BUTTON_WIDTH, button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
        button.setLayoutData(new GridData(width, SWT.DEFAULT));
        return button;
    }

    /** The place of a widget that takes the width of its column, however long its text. */
    static GridData wide() {
        GridData place = new GridData(SWT.FILL, SWT.CENTER, true, false);
        place.widthHint = 0;
        return place;
    }

    /** The place of a widget that takes whatever room is left. */
    static GridData filling() {
        GridData place = new GridData(SWT.FILL, SWT.FILL, true, true);
        place.widthHint = 0;
        place.heightHint = 0;
        return place;
    }
}
