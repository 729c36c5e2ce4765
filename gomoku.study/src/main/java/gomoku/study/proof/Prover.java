package gomoku.study.proof;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.analysis.StoredResult;
import gomoku.api.app.Catalog;
import gomoku.api.board.Position;
import gomoku.api.format.FileType;
import gomoku.api.format.Records;
import gomoku.api.rules.BoardService;
import gomoku.api.study.Solver;
import gomoku.study.RuledPosition;
import gomoku.study.analysis.Analyser;
import gomoku.study.analysis.AnalysisService;
import gomoku.study.proof.ProofFile.SavedProof;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Works on a proof in a file: takes up what is there, and saves as it goes. */
@Component(service = Prover.class)
public final class Prover {
    public static final Duration USUAL_TIME = Duration.ofSeconds(2);

    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(30);

    /**
     * One spell of work.
     *
     * @param time for each question to the solver or the AI
     */
    public record ProofJob(ProofGoal goal, Path file, Duration time, AiOptions options) {}

    private final BoardService boards;
    private final Catalog catalog;
    private final AnalysisService analysis;
    private final Solver solver;
    private final Records records;

    @Activate
    public Prover(
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference AnalysisService analysis,
            @Reference Solver solver,
            @Reference Records records) {
        this.boards = boards;
        this.catalog = catalog;
        this.analysis = analysis;
        this.solver = solver;
        this.records = records;
    }

    /** The kinds of file that can hold a proof. */
    public List<FileType> types() {
        return records.types().stream().filter(Prover::holdsProofs).toList();
    }

    /** What the proof in a file is about. */
    public Ruling<ProofGoal> goalOf(Path file) {
        return ProofFile.read(file, records, boards).map(SavedProof::goal);
    }

    /** Works on the caller's thread until the matter is settled, or it is told to stop. Either way the tree is saved. */
    public Ruling<ProofProgress> prove(ProofJob job, Consumer<ProofProgress> listener, BooleanSupplier stop) {
        RuledPosition subject = job.goal().subject();
        if (subject.position().outcome().isPresent()) {
            return Ruling.refused(tr("The game is over here, so there is nothing to prove."));
        }
        if (types().stream().noneMatch(type -> type.suits(job.file().toString()))) {
            return Ruling.refused(tr("A proof is saved as .sgf or .lib, and {0} is neither.", job.file()));
        }
        return subject.referee(boards).flatMap(referee -> {
            Optional<Catalog.Entry> strongest = catalog.strongestOpponent(subject.ruleId(), subject.size());
            if (strongest.isEmpty() || !solver.supports(referee.rules())) {
                return Ruling.refused(
                        tr("The solver cannot work under {0}.", referee.rules().name()));
            }
            return savedProof(job).flatMap(saved -> {
                try (Analyser ai = analysis.open(strongest.get().id(), job.options())) {
                    var tools = new ProofSearch.Tools(referee, solver, ai, analysis.memory(), job.time(), stop);
                    return work(job, tools, saved, listener);
                } catch (InterruptedException interrupted) {
                    Thread.currentThread().interrupt();
                    return Ruling.refused(tr("The proof was interrupted."));
                }
            });
        });
    }

    private Ruling<Optional<SavedProof>> savedProof(ProofJob job) {
        if (!Files.exists(job.file())) {
            return Ruling.accepted(Optional.empty());
        }
        return ProofFile.read(job.file(), records, boards)
                .flatMap(saved -> saved.goal().isSameAs(job.goal())
                        ? Ruling.accepted(Optional.of(saved))
                        : Ruling.refused(
                                tr("{0} holds another proof, and is left as it is. Choose another name.", job.file())));
    }

    private Ruling<ProofProgress> work(
            ProofJob job, ProofSearch.Tools tools, Optional<SavedProof> saved, Consumer<ProofProgress> listener)
            throws InterruptedException {
        Position position = job.goal().subject().position();
        ProofSearch search = new ProofSearch(tools, position, job.goal().winner());
        saved.ifPresent(proof -> search.restore(proof.tree(), listener));
        if (tools.stop().getAsBoolean()) {
            // The file may hold more than has been taken over.
            return Ruling.refused(tr("Stopped before {0} had been checked. It is unchanged.", job.file()));
        }
        Checkpoints checkpoints = new Checkpoints(records, job.file());
        ProofNotes notes = new ProofNotes(saved.map(SavedProof::whole), boards);
        Supplier<Ruling<Boolean>> save = () -> checkpoints.save(
                notes.addTo(ProofFile.record(job.goal(), tools.referee(), search.root(), search.progress())));
        Ruling<Boolean> step =
                Files.exists(job.file()) ? Ruling.accepted(true) : save.get().flatMap(done -> checkNewFile(job));
        if (step.isRefused()) {
            return Ruling.refused(step.refusal());
        }
        long savedAt = System.nanoTime();
        while (step.isAccepted()
                && search.state() == ProofProgress.State.OPEN
                && !tools.stop().getAsBoolean()) {
            step = search.step();
            listener.accept(search.progress());
            if (step.isAccepted() && System.nanoTime() - savedAt > BETWEEN_SAVES.toNanos()) {
                step = save.get();
                savedAt = System.nanoTime();
            }
        }
        analysis.memory().backUp(tools.referee(), position, StoredResult.SOLVER);
        Ruling<Boolean> worked = step;
        return save.get().flatMap(done -> worked).map(done -> search.progress());
    }

    /** Finds out at once, and not after hours, whether the file leads back to the position. */
    private Ruling<Boolean> checkNewFile(ProofJob job) {
        if (savedProof(job).isAccepted()) {
            return Ruling.accepted(true);
        }
        job.file().toFile().delete();
        return Ruling.refused(tr("The format of {0} cannot hold this position. Use .sgf.", job.file()));
    }

    private static boolean holdsProofs(FileType type) {
        return type.canWrite() && (type.suits(".sgf") || type.suits(".lib"));
    }
}
