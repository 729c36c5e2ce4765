package gomoku.study.proof;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.format.FileType;
import gomoku.api.options.Options;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.study.StudyOptions;
import gomoku.study.analysis.AnalysisLimits;
import gomoku.support.ui.BackgroundTasks;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One proof at work behind the window, with its progress in a message. The user may study anything meanwhile. */
public final class BackgroundProof {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(500);

    private final Supplier<Optional<Prover>> prover;
    private final Options options;
    private final BackgroundTasks tasks;
    private final Workbench workbench;
    private volatile String report = "";
    private volatile boolean stopping;
    private Messages.@Nullable Message message;

    public BackgroundProof(
            Supplier<Optional<Prover>> prover, Options options, BackgroundTasks tasks, Workbench workbench) {
        this.prover = prover;
        this.options = options;
        this.tasks = tasks;
        this.workbench = workbench;
    }

    public boolean canStart() {
        return !isRunning() && prover.get().isPresent();
    }

    public boolean isRunning() {
        return message != null;
    }

    public List<FileType> types() {
        return prover.get().map(Prover::types).orElse(List.of());
    }

    /** Begins the proof, or goes on with it if the file has it already. */
    public void start(ProofGoal goal, Path file) {
        run(file, installed -> Ruling.accepted(goal));
    }

    public void resume(Path file) {
        run(file, installed -> installed.goalOf(file));
    }

    /** Has the tree saved, and says so. */
    public void stop() {
        stopping = true;
    }

    private void run(Path file, Function<Prover, Ruling<ProofGoal>> goal) {
        prover.get().filter(any -> !isRunning()).ifPresent(installed -> {
            Duration time = Duration.ofSeconds(options.get(StudyOptions.PROOF_SECONDS));
            AiOptions aiOptions = AnalysisLimits.of(options).aiOptions();
            stopping = false;
            report = tr("Preparing the proof…");
            message = workbench.messages().offer(report, new Reply(tr("Stop"), this::stop));
            show(message);
            tasks.ask(
                    () -> goal.apply(installed)
                            .flatMap(found -> installed.prove(
                                    new Prover.ProofJob(found, file, time, aiOptions),
                                    progress -> report = tr("Proving: {0}", progress.sentence()),
                                    () -> stopping || tasks.isClosing())),
                    result -> end(file, result));
            workbench.refresh();
        });
    }

    private void show(Messages.Message mine) {
        if (mine.equals(message)) {
            mine.setText(report);
            workbench.uiThread().later(BETWEEN_REPORTS, () -> show(mine));
        }
    }

    private void end(Path file, Ruling<ProofProgress> result) {
        Optional.ofNullable(message).ifPresent(Messages.Message::withdraw);
        message = null;
        if (result.isRefused()) {
            workbench.messages().warn(result.refusal());
        } else {
            String sentence = result.value().state() == ProofProgress.State.OPEN
                    ? tr("The proof was stopped. Choose its file again to go on.")
                    : result.value().sentence();
            workbench
                    .messages()
                    .offer(
                            sentence + " " + tr("Saved in {0}.", String.valueOf(file.getFileName())),
                            new Reply(tr("Open"), () -> workbench.openFiles(List.of(file))),
                            new Reply(tr("Close"), () -> {}));
        }
        workbench.refresh();
    }
}
