package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Game;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.StudyOptions;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.threats.NotebookSolver;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import java.time.Duration;
import java.util.function.Supplier;

/** The commands that ask for help with a position, for menus and buttons alike. */
public record AdviceCommands(Workbench workbench, Advice advice, StudyActions actions) {
    public MenuEntry analysis() {
        return ifFair(MenuEntry.toggle(tr("Analysis"), advice.analysis().isOn(), advice.analysis()::toggle))
                .withMnemonic('a')
                .withShortcut("F4");
    }

    public MenuEntry analysts() {
        BoardAnalysis analysis = advice.analysis();
        String chosen = analysis.analyst();
        return MenuEntry.submenu(
                        tr("Analyse with"),
                        analysis.analysts().stream()
                                .map(ai -> MenuEntry.choice(
                                        ai.name(), ai.id().equals(chosen), () -> analysis.setAnalyst(ai.id())))
                                .toList())
                .withMnemonic('w');
    }

    /** In a game the keyboard's cursor goes to the point, so that Enter plays it. */
    public MenuEntry hint() {
        Runnable inGame = () -> {
            workbench.selection().navigate(Navigation.END);
            workbench.game().ifPresent(Game::noteHint);
            advice.hints().ask(workbench::pointAt);
        };
        return MenuEntry.command(
                        tr("Hint"), hasTree() ? () -> advice.hints().ask(point -> workbench.refresh()) : inGame)
                .withMnemonic('h')
                .withShortcut("F3")
                .enabledIf(advice.hints().isAvailable());
    }

    public MenuEntry threats() {
        return ifFair(MenuEntry.toggle(tr("Threats"), advice.threats().isOn(), advice.threats()::toggle))
                .withMnemonic('t')
                .withShortcut("F5");
    }

    public MenuEntry defences() {
        return ifFair(MenuEntry.toggle(tr("Defences"), advice.defences().isOn(), advice.defences()::toggle))
                .withShortcut("Shift+F5")
                .enabledIf(advice.defences().isAvailable());
    }

    /** A position that was set up becomes a study first, so that the win has a tree to go into. */
    public MenuEntry solve() {
        NotebookSolver solver = advice.solver();
        return MenuEntry.command(tr("Solve"), hasTree() ? solver::solve : () -> actions.studyPosition(solver::solve))
                .withMnemonic('v')
                .withShortcut("F6")
                .enabledIf(solver.canSolve());
    }

    public MenuEntry review() {
        return review(tr("Review the game"), advice.review()::quickTime)
                .withMnemonic('r')
                .withShortcut("F7");
    }

    public MenuEntry reviewThoroughly() {
        return review(tr("Review the game thoroughly"), () -> StudyOptions.THOROUGH_TIME)
                .withMnemonic('y')
                .withShortcut("Shift+F7");
    }

    private MenuEntry review(String label, Supplier<Duration> timePerMove) {
        Runnable start = () -> {
            workbench.showView(StudyPerspective.REVIEW_VIEW);
            workbench.focusBoard();
            advice.review().start(timePerMove.get());
            workbench.refresh();
        };
        return ifFair(MenuEntry.command(label, hasTree() ? start : () -> actions.studyGame(start)))
                .enabledIf(advice.review().canStart());
    }

    private boolean hasTree() {
        return workbench.perspective().equals(Perspective.STUDY);
    }

    private MenuEntry ifFair(MenuEntry entry) {
        return entry.enabledIf(!Advice.isBarred(workbench));
    }
}
