package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Settings;
import gomoku.api.board.Colour;
import gomoku.api.format.FileType;
import gomoku.api.options.Options;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.study.RuledPosition;
import gomoku.study.StudyOptions;
import gomoku.study.analysis.MoveRestriction;
import gomoku.study.memory.ResultStorage;
import gomoku.study.proof.BackgroundProof;
import gomoku.study.proof.ProofGoal;
import gomoku.support.ui.ProgressTasks;
import gomoku.ui.study.board.Advice;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.kit.files.FileDialogs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;

/** The deeper tools of analysis: its settings, proofs, and what is remembered. */
public final class AnalysisMenu extends BasicMenu {
    private final AdviceCommands advice;
    private final AnalysisCommands commands;
    private final BackgroundProof proof;
    private final ResultStorage results;
    private final ProgressTasks tasks;
    private final Settings settings;

    public AnalysisMenu(
            AdviceCommands advice,
            AnalysisCommands commands,
            BackgroundProof proof,
            ResultStorage results,
            ProgressTasks tasks,
            Settings settings) {
        super(Menu.TOOLS, 12, Perspective.STUDY, StudyPerspective.EDITOR);
        this.advice = advice;
        this.commands = commands;
        this.proof = proof;
        this.results = results;
        this.tasks = tasks;
        this.settings = settings;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        List<MenuEntry> steering = new ArrayList<>(List.of(advice.analysts()));
        steering.addAll(commands.limits());
        steering.addAll(List.of(
                commands.pick(MoveRestriction.Choice.ONLY),
                commands.pick(MoveRestriction.Choice.EXCLUDE),
                commands.allPoints()));
        return List.of(
                commands.stepThrough(),
                MenuEntry.submenu(tr("Analysis settings"), steering).withMnemonic('g'),
                MenuEntry.submenu(tr("Prove it"), proofs(workbench)).enabledIf(!Advice.isBarred(workbench)),
                MenuEntry.submenu(tr("Remembered results"), remembered(workbench)));
    }

    private List<MenuEntry> proofs(Workbench workbench) {
        Runnable resume = () -> dialogs(workbench)
                .toOpen(tr("Go on with a proof"), tr("Proofs"), proof.types())
                .ifPresent(proof::resume);
        return List.of(
                prove(workbench, Colour.BLACK),
                prove(workbench, Colour.WHITE),
                MenuEntry.command(tr("Go on with a proof…"), resume).enabledIf(proof.canStart()),
                MenuEntry.command(tr("Stop the proof"), proof::stop).enabledIf(proof.isRunning()));
    }

    /** A file that exists is gone on with if it holds this proof, and is never replaced if it does not. */
    private MenuEntry prove(Workbench workbench, Colour winner) {
        Optional<RuledPosition> open = StudyActions.shown(workbench.selection())
                .filter(shown -> shown.position().outcome().isEmpty());
        Runnable start = () -> open.ifPresent(subject -> dialogs(workbench)
                .toWrite(tr("Save the proof as"), proof.types(), tr("proof"))
                .ifPresent(file -> proof.start(new ProofGoal(subject, winner), file)));
        return MenuEntry.command(tr("{0} wins from here…", winner.title()), start)
                .enabledIf(open.isPresent() && proof.canStart());
    }

    private List<MenuEntry> remembered(Workbench workbench) {
        Options options = commands.options();
        boolean shown = options.get(StudyOptions.SHOW_RESULTS);
        return List.of(
                MenuEntry.toggle(
                        tr("Show while the analysis is off"),
                        shown,
                        () -> options.set(StudyOptions.SHOW_RESULTS, !shown)),
                MenuEntry.command(tr("Import a Rapfi or Yixin database…"), () -> importFile(workbench))
                        .enabledIf(results.isLasting() && !tasks.isBusy()),
                MenuEntry.command(tr("Forget all…"), () -> askToForget(workbench))
                        .enabledIf(!tasks.isBusy()));
    }

    private void importFile(Workbench workbench) {
        FileType type = FileType.of(tr("Position databases"), List.of("db"), FileType.Ability.READ);
        dialogs(workbench)
                .toOpen(tr("Import results"), type.name(), List.of(type))
                .ifPresent(file -> tasks.start(
                        tr("Importing results"),
                        task -> results.importFile(file, task::setProgress, task::isCancelled),
                        imported -> workbench.messages().remark(ResultStorage.inWords(imported))));
    }

    private void askToForget(Workbench workbench) {
        Runnable forget = () -> {
            // Or it would put back what it is showing.
            if (commands.analysis().isOn()) {
                commands.analysis().toggle();
            }
            tasks.start(
                    tr("Forgetting the results"),
                    task -> results.clear(),
                    done -> workbench.messages().inform(tr("The results are forgotten.")));
        };
        Question.warn(
                workbench.shell(Shell.class),
                tr("Forget all results?"),
                tr("All that analysis has proved or estimated will be lost, and so will the imported results."),
                new Reply(tr("Forget"), forget));
    }

    private FileDialogs dialogs(Workbench workbench) {
        return new FileDialogs(workbench.shell(Shell.class), settings);
    }
}
