package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.ui.swt.dialogs.PlayOnDialog;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Advice;
import gomoku.ui.swt.study.Notebook;
import gomoku.ui.swt.study.Practice;
import gomoku.ui.swt.study.PuzzleSources;
import gomoku.ui.swt.study.Reviewing;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;

/** The study board's commands, for its menus and its buttons alike. */
public record StudyCommands(StudyBench bench) {
    private Study study() {
        return bench.study();
    }

    private boolean hasTree() {
        return study().mode() == Mode.STUDY;
    }

    private boolean isOpen() {
        return study().situation().position().outcome().isEmpty();
    }

    private MenuEntry advice(MenuEntry entry) {
        return entry.enabledIf(!study().advice().isBarred());
    }

    public MenuEntry backToGame() {
        return MenuEntry.command(tr("Back to the game"), study()::backToGame)
                .withMnemonic('b')
                .withShortcut("F2");
    }

    public MenuEntry analysis() {
        Advice advice = study().advice();
        return advice(MenuEntry.toggle(tr("Analysis"), advice.isAnalysing(), advice::flipAnalysis)
                        .withMnemonic('a'))
                .withShortcut("F4");
    }

    public MenuEntry analysts() {
        Advice advice = study().advice();
        String chosen = advice.analyst();
        return advice(MenuEntry.submenu(
                        tr("Analyse with"),
                        advice.analysts().stream()
                                .map(ai -> MenuEntry.choice(
                                        ai.name(), ai.id().equals(chosen), () -> advice.setAnalyst(ai.id())))
                                .toList())
                .withMnemonic('w'));
    }

    public MenuEntry hint() {
        return advice(MenuEntry.command(tr("Hint"), study().advice()::askForHint)
                        .withMnemonic('h'))
                .withShortcut("F3")
                .enabledIf(hasTree() && isOpen());
    }

    public MenuEntry threats() {
        Advice advice = study().advice();
        return advice(MenuEntry.toggle(tr("Threats"), advice.isShowingThreats(), advice::flipThreats)
                        .withMnemonic('t'))
                .withShortcut("F5");
    }

    /** A position that was set up becomes a study first, so that the win has a tree to go into. */
    public MenuEntry solve() {
        Advice advice = study().advice();
        return MenuEntry.command(tr("Solve"), hasTree() ? advice::solve : () -> study().studyPosition(advice::solve))
                .withMnemonic('v')
                .withShortcut("F6")
                .enabledIf(advice.canSolve());
    }

    public MenuEntry review() {
        Reviewing reviewing = study().reviewing();
        Runnable start = () -> {
            bench.showView(StudyBench.REVIEW_VIEW);
            reviewing.start();
        };
        return MenuEntry.command(tr("Review the game"), hasTree() ? start : () -> study().studyGame(start))
                .withMnemonic('r')
                .withShortcut("F7")
                .enabledIf(reviewing.canStart() && !reviewing.isRunning());
    }

    public MenuEntry edit() {
        return MenuEntry.command(tr("Set up a position"), study()::edit)
                .withMnemonic('u')
                .withShortcut("F8");
    }

    public MenuEntry studyPosition() {
        return MenuEntry.command(tr("Study this position"), () -> study().studyPosition(() -> {}))
                .withMnemonic('s')
                .withShortcut("F7");
    }

    public MenuEntry solution() {
        Optional<Practice> open = study().practice().filter(Practice::canGiveAway);
        return MenuEntry.command(tr("Show the solution"), () -> open.ifPresent(Practice::giveAway))
                .withMnemonic('h')
                .withShortcut("F6")
                .enabledIf(open.isPresent());
    }

    public MenuEntry playOn() {
        return MenuEntry.command(tr("Play on from here…"), () -> PlayOnDialog.show(bench))
                .withMnemonic('o')
                .withShortcut("Ctrl+G")
                .enabledIf(isOpen());
    }

    public MenuEntry promote() {
        Notebook notebook = study().notebook();
        return MenuEntry.command(tr("Make this the main line"), notebook::promote)
                .withMnemonic('m')
                .withShortcut("Ctrl+M")
                .enabledIf(!notebook.cursor().isOnMainLine());
    }

    public MenuEntry delete() {
        Notebook notebook = study().notebook();
        return MenuEntry.command(tr("Delete from this move on"), notebook::delete)
                .withMnemonic('d')
                .withShortcut("Delete")
                .enabledIf(notebook.cursor().parent().isPresent());
    }

    List<MenuEntry> puzzles() {
        PuzzleSources puzzles = study().puzzles();
        Runnable chooseFolder = () -> {
            DirectoryDialog dialog = new DirectoryDialog(bench.shell(Shell.class));
            dialog.setText(tr("Choose a folder of games"));
            Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(puzzles::practiseMistakesIn);
        };
        return Stream.of(
                        MenuEntry.command(tr("Puzzles"), puzzles::practiseStarterSet)
                                .withMnemonic('z')
                                .withShortcut("F9"),
                        MenuEntry.command(tr("Practise my mistakes"), puzzles::practiseMistakes)
                                .withMnemonic('m')
                                .withShortcut("Shift+F9"),
                        MenuEntry.command(tr("Practise mistakes in a folder…"), chooseFolder)
                                .withMnemonic('f')
                                .enabledIf(bench.desk().services().records().isPresent()))
                .map(entry -> entry.enabledIf(puzzles.isAvailable()))
                .toList();
    }
}
