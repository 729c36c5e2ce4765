package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Autosaves;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.study.puzzles.MistakePuzzles;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.files.FileServices;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The ways to get puzzles, and to drill a library. */
public final class PuzzlesMenu extends BasicMenu {
    private final Supplier<PuzzleSession> puzzles;
    private final MistakePuzzles mistakes;
    private final Autosaves autosaves;
    private final FileServices files;
    private final TeachingCommands teaching;
    private final DrillCommands drills;

    public PuzzlesMenu(
            Supplier<PuzzleSession> puzzles,
            MistakePuzzles mistakes,
            Autosaves autosaves,
            FileServices files,
            TeachingCommands teaching,
            DrillCommands drills) {
        super(Menu.TOOLS, 20);
        this.puzzles = puzzles;
        this.mistakes = mistakes;
        this.autosaves = autosaves;
        this.files = files;
        this.teaching = teaching;
        this.drills = drills;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        List<MenuEntry> sets = Stream.of(found(workbench), teaching.sets(workbench).stream(), drills.entries().stream())
                .flatMap(entries -> entries)
                .toList();
        return List.of(MenuEntry.submenu(tr("Training"), sets).withMnemonic('i'));
    }

    /** The sets that nobody has to choose positions for. */
    private Stream<MenuEntry> found(Workbench workbench) {
        Runnable starterSet = () -> {
            mistakes.cancel();
            puzzles.get().practiseStarterSet();
            workbench.showPerspective(StudyPerspective.PUZZLES);
        };
        Runnable chooseFolder = () -> files.dialogs()
                .folder(tr("Choose a folder of games"))
                .ifPresent(folder -> files.records().get().ifPresent(formats -> mistakes.findIn(folder, formats)));
        return Stream.of(
                        MenuEntry.command(tr("Puzzles"), starterSet)
                                .withMnemonic('z')
                                .withShortcut("F9"),
                        MenuEntry.command(
                                        tr("Practise my mistakes"),
                                        () -> mistakes.findInOwnGames(workbench.ownSnapshot(), autosaves))
                                .withMnemonic('m')
                                .withShortcut("Shift+F9"),
                        MenuEntry.command(tr("Practise mistakes in a folder…"), chooseFolder)
                                .withMnemonic('f')
                                .enabledIf(files.records().get().isPresent()))
                .map(entry -> entry.enabledIf(mistakes.isAvailable() && !Advice.isBarred(workbench)));
    }
}
