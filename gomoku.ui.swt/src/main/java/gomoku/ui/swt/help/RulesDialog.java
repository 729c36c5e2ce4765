package gomoku.ui.swt.help;

import static gomoku.api.text.Text.tr;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Section;
import gomoku.ui.swt.kit.SectionList;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.DialogShell;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Shell;

/** The rules in force, at length. */
public final class RulesDialog {
    private static final int WIDTH_IN_EMS = 44;
    private static final int TALLEST_IN_EMS = 32;

    private RulesDialog() {}

    public static void show(Shell parent, List<Section> rules) {
        DialogShell sheet = new DialogShell(parent, tr("The rules in force"), WIDTH_IN_EMS);
        SectionList article = new SectionList(sheet.body(), tr("The rules in force"));
        article.show(rules);
        Widgets.showScrollBar(article.control());
        int em = Fonts.of(parent).em();
        // Measured a little narrower, since a scroll bar may take some of the width.
        int height = article.control().computeSize((WIDTH_IN_EMS - 3) * em, SWT.DEFAULT).y;
        ((GridData) article.control().getLayoutData()).heightHint = Math.min(height, TALLEST_IN_EMS * em);
        sheet.open(sheet.closeButton(), article.control());
    }
}
