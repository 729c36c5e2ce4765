package gomoku.ui.swt.kit.dialogs;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.Reply;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Placement;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** The frame that all dialogs share: a heading, a body and a row of buttons. Esc closes it. */
public final class DialogShell {
    private final Shell shell;
    private final Composite body;
    private final Composite buttons;
    private String description = "";

    public DialogShell(Shell parent, String title, int widthInEms) {
        shell = new Shell(parent, SWT.DIALOG_TRIM | SWT.APPLICATION_MODAL);
        shell.setText(Labels.line(title));
        Widgets.setGround(shell, Palette.paper());
        Widgets.explain(shell, () -> description);
        shell.setLayout(Widgets.grid(1, 22, 14));
        Fonts fonts = Fonts.of(shell);
        int width = widthInEms * fonts.em();
        Label heading = Widgets.paragraph(shell, fonts.title(), Palette.ink());
        Widgets.setText(heading, title);
        ((GridData) heading.getLayoutData()).widthHint = width;
        body = Widgets.panel(shell);
        body.setLayout(Widgets.grid(1, 0, 10));
        GridData place = Widgets.filling();
        place.widthHint = width;
        body.setLayoutData(place);
        buttons = Widgets.panel(shell);
        buttons.setLayout(Widgets.grid(0, 0, 8));
        buttons.setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
    }

    public Composite body() {
        return body;
    }

    /** Adds a button to the right of those that there are. */
    public Button button(String label, Runnable action) {
        ((GridLayout) buttons.getLayout()).numColumns++;
        Button button = Widgets.button(buttons, label, action);
        GridData place = new GridData();
        place.widthHint = Math.max(7 * Fonts.of(shell).em(), button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
        button.setLayoutData(place);
        return button;
    }

    /** Adds a button that closes the dialog, and then acts. */
    public Button closingButton(Reply reply) {
        return button(reply.label(), () -> {
            close();
            reply.action().run();
        });
    }

    public Button cancelButton() {
        return button(tr("Cancel"), this::close);
    }

    public Button closeButton() {
        return button(tr("Close"), this::close);
    }

    /** Shows the dialog. Enter presses the usual button. */
    public void open(Button usual, Control focus) {
        Widgets.stress(usual);
        shell.setDefaultButton(usual);
        shell.pack();

        Widgets.centre(shell, shell.getParent().getShell());
        shell.open();
        focus.setFocus();
    }

    /** Has screen readers say this with the dialog's title. */
    public void announce(String text) {
        description = text;
        shell.getAccessible().sendEvent(ACC.EVENT_DESCRIPTION_CHANGED, null);
    }

    /** Makes room for a body that has grown. */
    public void refit() {
        shell.layout(true, true);
        if (shell.computeSize(SWT.DEFAULT, SWT.DEFAULT).y > shell.getSize().y) {
            shell.pack();
            Widgets.centre(shell, shell.getParent().getShell());
        }
    }

    /** Takes the height that the body needs, and keeps the top where it is if the screen allows. */
    public void resize() {
        shell.layout(true, true);
        Rectangle place = shell.getBounds();
        place.height = shell.computeSize(SWT.DEFAULT, SWT.DEFAULT, true).y;
        shell.setBounds(Placement.fit(place, List.of(shell.getMonitor().getClientArea())));
    }

    public void close() {
        shell.dispose();
    }
}
