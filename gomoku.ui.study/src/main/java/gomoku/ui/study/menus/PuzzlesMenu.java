package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.study.puzzles.MistakePuzzles;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;

/** The ways to get puzzles. */
public final class PuzzlesMenu extends BasicMenu {
    private final Supplier<PuzzleSession> puzzles;
    private final MistakePuzzles mistakes;
    private final Autosaves autosaves;
    private final Supplier<Optional<Records>> records;

    public PuzzlesMenu(
            Supplier<PuzzleSession> puzzles,
            MistakePuzzles mistakes,
            Autosaves autosaves,
            Supplier<Optional<Records>> records) {
        super(Menu.TOOLS, 20);
        this.puzzles = puzzles;
        this.mistakes = mistakes;
        this.autosaves = autosaves;
        this.records = records;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        Runnable starterSet = () -> {
            mistakes.cancel();
            puzzles.get().practiseStarterSet();
            workbench.showPerspective(StudyPerspective.PUZZLES);
        };
        Runnable chooseFolder = () -> {
            DirectoryDialog dialog = new DirectoryDialog(workbench.shell(Shell.class));
            dialog.setText(tr("Choose a folder of games"));
            Optional.ofNullable(dialog.open())
                    .map(Path::of)
                    .ifPresent(folder -> records.get().ifPresent(formats -> mistakes.findIn(folder, formats)));
        };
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
                                .enabledIf(records.get().isPresent()))
                .map(entry -> entry.enabledIf(mistakes.isAvailable() && !Advice.isBarred(workbench)))
                .toList();
    }
}
