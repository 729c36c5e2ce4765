package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FileType;
import gomoku.api.format.RecordFile;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.book.Repertoire;
import gomoku.study.drill.Drill;
import gomoku.study.drill.DrillSession;
import gomoku.study.drill.DrillSource;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.files.FileServices;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ways into a drill, and between it and the study in which its library is edited. */
public final class DrillCommands {
    private final DrillSession session;
    private final Study study;
    private final FileServices files;
    private final Workbench workbench;
    /** The notebook that holds the drill's library, if one does. */
    private Optional<Notebook> edited = Optional.empty();

    public DrillCommands(DrillSession session, Study study, FileServices files) {
        this.session = session;
        this.study = study;
        this.files = files;
        workbench = files.workbench();
    }

    List<MenuEntry> entries() {
        List<MenuEntry> entries = new ArrayList<>();
        entries.add(MenuEntry.command(tr("Drill a library…"), this::choose)
                .withMnemonic('l')
                .withDescription(
                        tr("The program plays the other side of your .lib or SGF file, and repeats what you miss."))
                .enabledIf(files.records().get().isPresent()));
        if (workbench.perspective().equals(Perspective.STUDY)) {
            entries.add(MenuEntry.command(tr("Drill this study from here"), this::drillStudy)
                    .withMnemonic('d')
                    .enabledIf(!study.notebook().tree().children().isEmpty()));
        }
        if (!workbench.perspective().equals(StudyPerspective.DRILL)) {
            session.running()
                    .map(running -> running.source().name())
                    .or(() -> session.lastFile().map(file -> RecordFile.of(file).name()))
                    .ifPresent(
                            name -> entries.add(MenuEntry.command(tr("Go on with the drill: {0}", name), this::resume)
                                    .withMnemonic('g')
                                    .withShortcut("Ctrl+F9")));
        }
        return entries.stream()
                .map(entry -> entry.enabledIf(!Advice.isBarred(workbench)))
                .toList();
    }

    public MenuEntry reveal() {
        return MenuEntry.command(tr("Show the library's move"), session::reveal)
                .withMnemonic('h')
                .withShortcut("F6")
                .enabledIf(session.running()
                        .filter(running -> running.drill().stage() == Drill.Stage.ASKING)
                        .isPresent());
    }

    public MenuEntry edit() {
        return MenuEntry.command(
                        tr("Study the library here"), () -> session.running().ifPresent(this::edit))
                .withMnemonic('s')
                .withShortcut("F7");
    }

    private void choose() {
        files.records()
                .get()
                .ifPresent(records -> files.dialogs()
                        .toOpen(
                                tr("Drill a library"),
                                tr("Game files"),
                                records.types().stream()
                                        .filter(FileType::canRead)
                                        .toList())
                        .ifPresent(this::open));
    }

    private void open(Path file) {
        files.records()
                .get()
                .ifPresent(records -> session.open(
                        file, records, StudyActions.readOptions(workbench.selection()), () -> show(Optional.empty())));
    }

    private void drillStudy() {
        Notebook notebook = study.notebook();
        session.open(
                notebook.record(), study.file(), notebook.position().position(), () -> show(Optional.of(notebook)));
    }

    /** The library is taken as it is now, in the study or else in its file. */
    private void resume() {
        Optional<DrillSource> source = session.running().map(DrillSession.Running::source);
        if (isEdited()) {
            session.update(study.notebook().record(), study.file(), () -> show(edited));
        } else {
            (source.isPresent() ? source.get().path() : session.lastFile())
                    .ifPresentOrElse(this::open, () -> show(Optional.empty()));
        }
    }

    private void edit(DrillSession.Running running) {
        Runnable goThere = () -> {
            edited = Optional.of(study.notebook());
            new Repertoire(study.notebook().record())
                    .placesOf(running.drill().position()).stream()
                            .findFirst()
                            .ifPresent(place -> study.notebook().goTo(place.route()));
            workbench.showPerspective(Perspective.STUDY);
            workbench.inform(tr("Ctrl+F9 goes on with the drill, with any changes that you make here."));
        };
        if (isEdited()) {
            goThere.run();
        } else {
            study.open(running.source().library().record(), running.source().file(), goThere);
        }
    }

    private boolean isEdited() {
        return edited.equals(Optional.of(study.notebook()));
    }

    private void show(Optional<Notebook> source) {
        edited = source;
        workbench.showPerspective(StudyPerspective.DRILL);
        workbench.focusBoard();
    }
}
