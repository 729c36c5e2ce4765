package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.ui.swt.kit.dialogs.Form;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Asks for the few letters to write on a point. */
final class LabelDialog {
    private static final int LONGEST = 4;

    private LabelDialog() {}

    /** The answer is empty if the user cleared the field. */
    static void show(Shell parent, Point point, String text, Consumer<Optional<String>> then) {
        Form form = new Form(parent, tr("Label {0}", point));
        Text field = form.field(tr("Text"), tr("Up to {0} characters", LONGEST), text);
        field.setTextLimit(LONGEST);
        field.selectAll();
        form.explain(tr("Leave it empty to take the mark away."));
        form.open(
                tr("Set"),
                's',
                () -> {
                    Optional<String> typed = Form.typed(field);
                    form.close();
                    then.accept(typed);
                },
                field);
    }
}
