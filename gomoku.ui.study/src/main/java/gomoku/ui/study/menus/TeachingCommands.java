package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.ReadOptions;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Study;
import gomoku.study.puzzles.Exercise;
import gomoku.study.puzzles.Figures;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.study.puzzles.PuzzleSets;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Choosing positions in a study, and practising or printing a set from there, from files or from the puzzles. */
public final class TeachingCommands {
    private final Study study;
    private final Supplier<PuzzleSession> puzzles;
    private final PuzzleSets sets;
    private final SheetDialog sheet;

    public TeachingCommands(Study study, Supplier<PuzzleSession> puzzles, PuzzleSets sets, SheetDialog sheet) {
        this.study = study;
        this.puzzles = puzzles;
        this.sets = sets;
        this.sheet = sheet;
    }

    /** What the present perspective offers for making a set of one's own. */
    List<MenuEntry> sets(Workbench workbench) {
        boolean fair = !Advice.isBarred(workbench);
        MenuEntry fromFiles = MenuEntry.command(tr("Practise positions from files…"), () -> practiseFiles(workbench))
                .enabledIf(fair && sheet.files().records().get().isPresent());
        if (!workbench.perspective().equals(Perspective.STUDY)) {
            return workbench.perspective().equals(StudyPerspective.PUZZLES) ? List.of(fromFiles) : List.of();
        }
        return List.of(
                fromFiles,
                MenuEntry.toggle(
                                tr("Use this position as a puzzle"),
                                Figures.isChosen(study.notebook().cursor().node()),
                                () -> toggle(workbench))
                        .withShortcut("Ctrl+D"),
                MenuEntry.command(
                                tr("Practise this study's puzzles"),
                                () -> sets.fromStudy(study, found -> practise(workbench, Text.of("My puzzles"), found)))
                        .enabledIf(fair));
    }

    /** Prints the puzzles that are being practised, or else the study's. */
    public MenuEntry print(Workbench workbench) {
        Runnable ofPuzzles = () -> {
            PuzzleSession session = puzzles.get();
            sheet.show(
                    session.title(),
                    session.puzzles().stream().map(Exercise::of).toList(),
                    session.index());
        };
        Runnable ofStudy = () -> sets.fromStudy(study, found -> sheet.show(tr("Puzzles"), found, 0));
        return MenuEntry.command(
                        tr("Print a sheet…"), workbench.perspective().equals(Perspective.STUDY) ? ofStudy : ofPuzzles)
                .withShortcut("Ctrl+P")
                .enabledIf(sheet.isAvailable() && !Advice.isBarred(workbench));
    }

    private void toggle(Workbench workbench) {
        Figures.toggle(study.notebook());
        workbench.inform(
                Figures.isChosen(study.notebook().cursor().node())
                        ? tr("This position is now one of the study's puzzles. Ctrl+P prints them.")
                        : tr("This position is no longer one of the study's puzzles."));
    }

    private void practiseFiles(Workbench workbench) {
        sheet.files().records().get().ifPresent(records -> {
            List<FileType> types =
                    records.types().stream().filter(FileType::canRead).toList();
            List<Path> files = sheet.files().dialogs().toOpenSeveral(tr("Practise positions"), tr("Game files"), types);
            if (!files.isEmpty()) {
                Text name = files.size() == 1
                        ? Text.verbatim(String.valueOf(files.get(0).getFileName()))
                        : Text.of("Puzzles");
                ReadOptions options = StudyActions.readOptions(workbench.selection());
                sets.fromFiles(files, records, options, found -> practise(workbench, name, found));
            }
        });
    }

    private void practise(Workbench workbench, Text name, List<Exercise> exercises) {
        sets.practise(exercises, set -> {
            puzzles.get().practise(name, set);
            workbench.showPerspective(StudyPerspective.PUZZLES);
        });
    }
}
