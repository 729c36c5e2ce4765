package gomoku.ui.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Messages;
import gomoku.api.ui.OverlayProvider;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.UiThread;
import gomoku.api.ui.ViewGroup;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewProvider.Place;
import gomoku.api.ui.Workbench;
import gomoku.study.StudyOptions;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.analysis.BoardResults;
import gomoku.study.analysis.Hints;
import gomoku.study.analysis.LiveAnalysis;
import gomoku.study.drill.DrillSession;
import gomoku.study.editor.PositionEditor;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.study.notebook.TreeEdits;
import gomoku.study.proof.BackgroundProof;
import gomoku.study.puzzles.MistakePuzzles;
import gomoku.study.puzzles.PuzzleSession;
import gomoku.study.puzzles.PuzzleSets;
import gomoku.study.recovery.Recovery;
import gomoku.study.review.FolderReview;
import gomoku.study.review.NotebookReview;
import gomoku.study.threats.BoardDefences;
import gomoku.study.threats.BoardThreats;
import gomoku.study.threats.NotebookSolver;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.Coalescer;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.AdviceOverlays;
import gomoku.ui.study.board.ChildPerspective;
import gomoku.ui.study.board.DrillBoard;
import gomoku.ui.study.board.EditorBoard;
import gomoku.ui.study.board.NotebookBoard;
import gomoku.ui.study.board.NotebookDocument;
import gomoku.ui.study.board.NotebookOverlays;
import gomoku.ui.study.board.PositionDocument;
import gomoku.ui.study.board.PuzzleBoard;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.AdviceCommands;
import gomoku.ui.study.menus.AnalysisCommands;
import gomoku.ui.study.menus.AnalysisMenu;
import gomoku.ui.study.menus.DrillCommands;
import gomoku.ui.study.menus.EditMenu;
import gomoku.ui.study.menus.GoToMenu;
import gomoku.ui.study.menus.PuzzlesMenu;
import gomoku.ui.study.menus.ReviewMenu;
import gomoku.ui.study.menus.SheetDialog;
import gomoku.ui.study.menus.SheetMenu;
import gomoku.ui.study.menus.StudyCommands;
import gomoku.ui.study.menus.StudyFileMenu;
import gomoku.ui.study.menus.StudyMenu;
import gomoku.ui.study.menus.StudyToolbar;
import gomoku.ui.study.menus.TeachingCommands;
import gomoku.ui.study.menus.TreeMenu;
import gomoku.ui.study.views.AnalysisView;
import gomoku.ui.study.views.CommentView;
import gomoku.ui.study.views.DrillView;
import gomoku.ui.study.views.EditorView;
import gomoku.ui.study.views.HeadingView;
import gomoku.ui.study.views.PuzzleView;
import gomoku.ui.study.views.ReviewView;
import gomoku.ui.study.views.SearchView;
import gomoku.ui.study.views.StepsView;
import gomoku.ui.study.views.VariationsView;
import gomoku.ui.swt.kit.HintSource;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.Document;
import gomoku.ui.swt.kit.files.FileServices;
import gomoku.ui.swt.kit.files.Opener;
import gomoku.ui.swt.kit.files.SaveMenu;
import gomoku.ui.swt.kit.files.Saver;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Puts the study's parts together, each with only what it needs. They make no widget until they are shown. */
final class StudyAssembly implements AutoCloseable {
    final Study study;
    final PositionEditor editor;
    final NotebookReview review;
    final Advice advice;
    final StudyActions actions;
    final Document editorDocument;

    private final Workbench workbench;
    private final StudyServices services;
    private final BackgroundTasks tasks;
    private final FileServices files;
    private final Document notebookDocument;
    private final Opener opener;
    private final Opener editorOpener;
    private final MistakePuzzles mistakes;
    private final Recovery recovery;
    private final AdviceCommands adviceCommands;
    private final AnalysisCommands analysisCommands;
    private final StudyCommands commands;
    private final TeachingCommands teaching;
    private final DrillSession drill;
    private final DrillCommands drills;
    private final CommentView comment;
    private final SearchView search;
    private final TreeMenu treeMenu;
    private final List<Subscription> subscriptions;
    private @Nullable PuzzleSession puzzles;

    StudyAssembly(Workbench workbench, StudyServices services) {
        this.workbench = workbench;
        this.services = services;
        UiThread ui = workbench.uiThread();
        Messages messages = workbench.messages();
        BoardService boards = services.boards();
        tasks = new BackgroundTasks(ui, messages);
        files = new FileServices(workbench, services.records(), services.settings(), tasks);

        study = new Study(boards, messages::refuse, this::askToSave);
        editor = new PositionEditor(study.notebook().position(), messages::refuse, workbench::refresh);
        review = new NotebookReview(study, services.reviewer(), services.options(), progressTasks(), messages);
        recovery = new Recovery(study, services.settings().home(), services.records(), ui, messages);
        actions = new StudyActions(workbench, study, editor);
        notebookDocument = new NotebookDocument(study, actions::resume);
        // The editor takes in just a record's position.
        editorDocument = new PositionDocument(workbench.selection(), (record, file, sequel) -> {
            editor.replace(new Notebook(boards, record, messages::refuse, () -> {}).position());
            sequel.run();
        });
        opener = new Opener(files, notebookDocument);
        editorOpener = new Opener(files, editorDocument);
        mistakes = new MistakePuzzles(boards, services.solver(), progressTasks(), messages, found -> {
            puzzles().practise(Text.of("Missed wins"), found);
            workbench.showPerspective(StudyPerspective.PUZZLES);
        });

        Runnable refreshSoon = new Coalescer(ui, workbench::refresh)::request;
        AnalysisService analysis = services.analysis();
        LiveAnalysis live = new LiveAnalysis(analysis, boards, ui, refreshSoon);
        BoardResults results = new BoardResults(analysis, boards, refreshSoon);
        advice = new Advice(
                workbench,
                new BoardAnalysis(live, results, services.catalog(), services.options(), workbench::refresh),
                new BoardThreats(boards, workbench::refresh),
                new BoardDefences(boards, services.solver(), tasks, workbench::refresh),
                new Hints(boards, services.catalog(), analysis, ui, messages),
                new NotebookSolver(study, boards, services.solver(), analysis.memory(), progressTasks(), messages),
                review);
        adviceCommands = new AdviceCommands(workbench, advice, actions);
        analysisCommands = new AnalysisCommands(workbench, advice.analysis(), study, services.options());
        commands = new StudyCommands(workbench, actions, services.catalog());
        teaching = new TeachingCommands(
                study,
                this::puzzles,
                new PuzzleSets(boards, services.solver(), progressTasks(), messages),
                new SheetDialog(files, boards, services.pictures()));
        drill = new DrillSession(boards, services.settings(), ui, messages, tasks, workbench::refresh);
        drills = new DrillCommands(drill, study, files);
        comment = new CommentView(study);
        search = new SearchView(study, progressTasks());
        treeMenu =
                new TreeMenu(study, new TreeEdits(study, boards, progressTasks(), messages), files, services.catalog());

        subscriptions = List.of(
                study.subscribe(workbench::refresh),
                workbench.subscribe(advice::follow),
                services.catalog().subscribe(() -> ui.execute(live::retry)),
                results::close,
                services.options().subscribe(workbench::refresh),
                services.options().watch(StudyOptions.THRESHOLD, points -> ui.execute(review::markAnew)));
        // Later, so that it comes on top of what the window has to say at its start.
        ui.execute(() -> recovery.offerLeftOver(actions::resume));
    }

    private ProgressTasks progressTasks() {
        return new ProgressTasks(workbench.uiThread(), workbench.messages(), tasks, workbench::refresh);
    }

    private Optional<FolderReview> folderReview() {
        int threshold = services.options().get(StudyOptions.THRESHOLD);
        return services.reviewer()
                .get()
                .flatMap(reviewer -> services.records()
                        .get()
                        .map(records -> new FolderReview(reviewer, records, review.quickTime(), threshold)));
    }

    /** Made when they are first shown, since that reads the starter set. */
    private PuzzleSession puzzles() {
        if (puzzles == null) {
            puzzles = new PuzzleSession(
                    services.boards(),
                    services.solver(),
                    services.settings(),
                    workbench.uiThread(),
                    workbench.messages(),
                    tasks,
                    workbench::refresh);
        }
        return puzzles;
    }

    List<Perspective> perspectives() {
        BoardService boards = services.boards();
        return List.of(
                new StudyPerspective(
                        study,
                        new NotebookBoard(
                                study, advice.analysis(), analysisCommands::at, () -> workbench.shell(Shell.class)),
                        opener,
                        actions),
                new ChildPerspective(
                        StudyPerspective.EDITOR,
                        Text.of("Position editor"),
                        new EditorBoard(editor, boards, advice.analysis()),
                        editorOpener,
                        List.of(
                                ViewGroup.of(Place.TAB, StudyPerspective.ANALYSIS_VIEW),
                                ViewGroup.of(Place.TAB, StudyPerspective.EDITOR_VIEW)
                                        .withWeight(2))),
                new ChildPerspective(
                        StudyPerspective.PUZZLES,
                        Text.of("Puzzles"),
                        new PuzzleBoard(this::puzzles, boards),
                        opener,
                        List.of(ViewGroup.of(Place.TAB, StudyPerspective.PUZZLE_VIEW))),
                new ChildPerspective(
                        StudyPerspective.DRILL,
                        Text.of("Drill"),
                        new DrillBoard(drill, boards),
                        opener,
                        List.of(ViewGroup.of(Place.TAB, StudyPerspective.DRILL_VIEW))));
    }

    List<ViewProvider> views() {
        return List.of(
                new HeadingView(study, this::puzzles, drill, services.catalog()),
                new AnalysisView(advice, adviceCommands, analysisCommands),
                new VariationsView(study, treeMenu::ofBranch),
                comment,
                search,
                new ReviewView(review, services.options(), adviceCommands),
                new StepsView(study),
                new DrillView(drill, drills, commands),
                new EditorView(editor, services.catalog(), adviceCommands::solve, commands),
                new PuzzleView(this::puzzles, services.catalog(), commands, () -> teaching.print(workbench)));
    }

    List<MenuProvider> menus() {
        return List.of(
                new StudyFileMenu(actions, opener),
                new SaveMenu(files, notebookDocument, opener, Perspective.STUDY),
                new SaveMenu(files, editorDocument, editorOpener, StudyPerspective.EDITOR),
                new SaveMenu(
                        files,
                        new PositionDocument(workbench.selection(), notebookDocument::open),
                        opener,
                        StudyPerspective.PUZZLES,
                        StudyPerspective.DRILL),
                new EditMenu(study, editor, () -> comment.write(workbench)),
                treeMenu,
                new GoToMenu(study, () -> search.show(workbench)),
                new StudyMenu(commands, adviceCommands, this::puzzles, drills),
                new AnalysisMenu(
                        adviceCommands,
                        analysisCommands,
                        new BackgroundProof(services.prover(), services.options(), tasks, workbench),
                        services.analysis().memory().storage(),
                        progressTasks(),
                        services.settings()),
                new ReviewMenu(adviceCommands, this::folderReview, progressTasks(), files, opener),
                new PuzzlesMenu(this::puzzles, mistakes, services.autosaves(), files, teaching, drills),
                new SheetMenu(teaching));
    }

    HintSource hints() {
        return adviceCommands::hint;
    }

    List<ToolbarProvider> toolbars() {
        return List.of(new StudyToolbar(commands, adviceCommands));
    }

    List<OverlayProvider> overlays() {
        return List.of(
                new NotebookOverlays(study, review, advice.analysis()),
                new AdviceOverlays(advice),
                new DrillBoard(drill, services.boards()));
    }

    /** A study is autosaved only against a crash, so the user has the last word on its edits. */
    private void askToSave(Runnable step) {
        Shell shell = workbench.shell(Shell.class);
        String title = tr("Save the study?");
        String text = tr("The study has changes that are not saved.");
        Reply discard = new Reply(tr("Discard"), step);
        // A large tree takes seconds to save, and may have been edited again by then.
        Saver.of(files, notebookDocument, () -> study.discarding(step))
                .ifPresentOrElse(
                        saver -> Question.ask(shell, title, text, new Reply(tr("Save"), saver::save), discard),
                        () -> Question.warn(shell, title, text, discard));
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
        advice.stop();
        mistakes.cancel();
        recovery.close();
        tasks.close();
    }
}
