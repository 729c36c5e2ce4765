package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import java.util.function.Supplier;

/** The ways onto the study board and off it, and the help that it gives. */
public final class StudyMenu extends BasicMenu {
    private final StudyCommands commands;
    private final AdviceCommands advice;
    private final Supplier<PuzzleSession> puzzles;
    private final DrillCommands drills;

    public StudyMenu(
            StudyCommands commands, AdviceCommands advice, Supplier<PuzzleSession> puzzles, DrillCommands drills) {
        super(Menu.TOOLS, 10);
        this.commands = commands;
        this.advice = advice;
        this.puzzles = puzzles;
        this.drills = drills;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return switch (workbench.perspective()) {
            case Perspective.STUDY ->
                List.of(
                        commands.backToGame(),
                        advice.hint(),
                        advice.analysis(),
                        advice.threats(),
                        advice.defences(),
                        advice.solve(),
                        commands.edit(),
                        commands.playOn());
            case StudyPerspective.EDITOR ->
                List.of(
                        commands.backToGame(),
                        commands.resume(),
                        advice.analysis(),
                        advice.threats(),
                        advice.defences(),
                        advice.solve(),
                        commands.studyPosition(),
                        commands.playOn());
            case StudyPerspective.PUZZLES ->
                List.of(
                        commands.backToGame(),
                        commands.resume(),
                        solution(),
                        commands.studyPosition(),
                        commands.edit(),
                        commands.playOn());
            case StudyPerspective.DRILL ->
                List.of(commands.backToGame(), commands.resume(), drills.reveal(), drills.edit(), commands.playOn());
            default -> List.of(commands.studyGame(), commands.resume(), advice.hint(), commands.edit());
        };
    }

    private MenuEntry solution() {
        return MenuEntry.command(tr("Show the solution"), puzzles.get()::showSolution)
                .withMnemonic('h')
                .withShortcut("F6")
                .enabledIf(puzzles.get().canShowSolution());
    }
}
