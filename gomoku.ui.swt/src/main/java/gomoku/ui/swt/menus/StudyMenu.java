package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The ways onto the study board and off it, and the help that it gives. */
@Component(service = MenuProvider.class)
public final class StudyMenu extends BuiltInMenu {
    public StudyMenu() {
        super(Menu.TOOLS, 10, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        StudyBench studyBench = StudyBench.of(bench);
        Study study = studyBench.study();
        StudyCommands commands = new StudyCommands(studyBench);
        MenuEntry resume = MenuEntry.command(tr("Back to the study"), study::resume)
                .withMnemonic('k')
                .withShortcut("Shift+F2")
                .enabledIf(study.canResume());
        return switch (study.mode()) {
            case PLAY ->
                List.of(
                        MenuEntry.command(tr("Study this game"), () -> study.studyGame(() -> {}))
                                .withMnemonic('s')
                                .withShortcut("F2")
                                .enabledIf(bench.snapshot().isPresent()),
                        resume,
                        MenuEntry.command(tr("Hint"), () -> study.advice().askForHintInGame(studyBench::pointAt))
                                .withMnemonic('h')
                                .withShortcut("F3")
                                .enabledIf(study.advice().canHintInGame()),
                        commands.review(),
                        commands.edit());
            case STUDY ->
                List.of(
                        commands.backToGame(),
                        commands.hint(),
                        commands.analysis(),
                        commands.analysts(),
                        commands.threats(),
                        commands.solve(),
                        commands.review(),
                        commands.edit(),
                        commands.playOn());
            case EDIT ->
                List.of(
                        commands.backToGame(),
                        resume,
                        commands.analysis(),
                        commands.analysts(),
                        commands.threats(),
                        commands.solve(),
                        commands.studyPosition(),
                        commands.playOn());
            case PUZZLE ->
                List.of(
                        commands.backToGame(),
                        resume,
                        commands.solution(),
                        commands.studyPosition(),
                        commands.edit(),
                        commands.playOn());
        };
    }
}
