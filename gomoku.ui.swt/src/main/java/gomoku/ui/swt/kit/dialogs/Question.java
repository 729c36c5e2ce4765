package gomoku.ui.swt.kit.dialogs;

import gomoku.api.ui.Reply;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.stream.Stream;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A few sentences and the buttons that answer them. */
public final class Question {
    private static final int WIDTH_IN_EMS = 33;
    private static final int LONGEST_PARAGRAPH = 600;

    private Question() {}

    /** Offers the replies and Cancel. Enter chooses the first reply. */
    public static void ask(Shell parent, String title, String text, Reply first, Reply... others) {
        DialogShell sheet = sheet(parent, title, text);
        sheet.cancelButton();
        Stream.of(others).forEach(sheet::closingButton);
        Button usual = sheet.closingButton(first);
        sheet.open(usual, usual);
    }

    /** Asks before something that the user may regret. Enter cancels. */
    public static void warn(Shell parent, String title, String text, Reply goOn, Reply... others) {
        DialogShell sheet = sheet(parent, title, text);
        sheet.closingButton(goOn);
        Stream.of(others).forEach(sheet::closingButton);
        Button cancel = sheet.cancelButton();
        sheet.open(cancel, cancel);
    }

    public static void tell(Shell parent, String title, String text) {
        DialogShell sheet = sheet(parent, title, text);
        Button close = sheet.closeButton();
        sheet.open(close, close);
    }

    private static DialogShell sheet(Shell parent, String title, String text) {
        DialogShell sheet = new DialogShell(parent, title, WIDTH_IN_EMS);
        sheet.announce(text);
        Fonts fonts = Fonts.of(parent);
        if (text.length() <= LONGEST_PARAGRAPH) {
            Widgets.setText(Widgets.paragraph(sheet.body(), fonts.plain(), Palette.ink()), text);
        } else {
            Text passage = Widgets.passage(sheet.body());
            passage.setText(text);
            ((GridData) passage.getLayoutData()).heightHint = 16 * fonts.lineHeight();
        }
        return sheet;
    }
}
