package gomoku.ui.swt.help;

import static gomoku.api.text.Text.tr;

import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Section;
import gomoku.ui.swt.kit.SectionList;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.DialogShell;
import gomoku.ui.swt.kit.dialogs.Question;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;

/** The version, and where the user's files and the log are. The facts can be copied into a bug report. */
public final class AboutDialog {
    private static final int WIDTH_IN_EMS = 38;

    private AboutDialog() {}

    public static void show(Shell parent, String version, Path home) {
        DialogShell sheet = new DialogShell(parent, tr("About Gomoku"), WIDTH_IN_EMS);
        Widgets.setText(
                Widgets.paragraph(sheet.body(), Fonts.of(parent).plain(), Palette.ink()),
                tr("Five in a row (五子棋), against a friend or the computer."));
        String platform = "Java " + Runtime.version().feature() + " · " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch");
        Path logs = home.resolve("logs");
        SectionList facts = new SectionList(sheet.body(), tr("About Gomoku"));
        facts.show(List.of(
                new Section(tr("Version"), version + " · " + platform),
                new Section(tr("Your settings, games and plug-ins"), home.toString()),
                new Section(
                        tr("The log, for a bug report"),
                        logs.resolve("gomoku.log").toString())));
        Widgets.withKey(
                sheet.button(tr("Open the log's folder"), () -> {
                    if (!Program.launch(logs.toString())) {
                        Question.tell(
                                sheet.body().getShell(),
                                tr("Open the log's folder"),
                                tr("No file manager could be started. The folder is {0}.", logs));
                    }
                }),
                'o');
        Button close = sheet.closeButton();
        sheet.open(close, close);
    }
}
