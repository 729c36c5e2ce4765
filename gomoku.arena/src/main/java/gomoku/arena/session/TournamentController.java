package gomoku.arena.session;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.store.TournamentFolder;
import gomoku.support.FileErrors;
import gomoku.support.Threads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Holds the window's tournament, which plays on while the view is closed. Whatever touches files is done in order on a
 * thread of its own, so that no method makes the window wait.
 */
public final class TournamentController implements AutoCloseable {
    private final Arena arena;
    private final ExecutorService executor = Threads.serial("arena-controller");
    private volatile Optional<Tournament> tournament = Optional.empty();
    private volatile Optional<TournamentForm> draft = Optional.empty();
    private volatile List<String> warnings = List.of();

    public TournamentController(Arena arena) {
        this.arena = arena;
    }

    public Catalog catalog() {
        return arena.catalog();
    }

    /** What was entered last, in this run or an earlier one. */
    public TournamentForm lastForm() {
        return draft.orElseGet(() -> TournamentForm.remembered(arena.settings()));
    }

    /** Keeps entries that have not been used, for when their view is moved or opened again. */
    public void keepDraft(TournamentForm form) {
        draft = Optional.of(form);
    }

    public Optional<Tournament> tournament() {
        return tournament;
    }

    /** The run that is going on. */
    public Optional<TournamentRun> run() {
        return tournament.flatMap(Tournament::lastRun).filter(run -> !run.isOver());
    }

    /** What a user should know about the tournament beyond its results, such as why it stopped. */
    public List<String> remarks() {
        return Stream.concat(
                        tournament.flatMap(Tournament::lastRun).flatMap(TournamentRun::problem).stream(),
                        warnings.stream())
                .toList();
    }

    public CompletableFuture<Ruling<TournamentRun>> start(TournamentForm form) {
        return whenIdle(() -> {
            List<String> noted = new ArrayList<>();
            return form.toPlan(arena, noted::add).flatMap(this::create).flatMap(created -> {
                form.remember(arena.settings());
                draft = Optional.empty();
                noted.addAll(created.caveats());
                return take(created, noted).start(form.parallel(), game -> {});
            });
        });
    }

    /** Shows a saved tournament. Nothing is played, and so no program is started, until it is resumed. */
    public CompletableFuture<Ruling<Tournament>> open(Path folder) {
        Optional<Tournament> shown = tournament.filter(held -> held.path().equals(folder));
        if (shown.isPresent()) {
            return CompletableFuture.completedFuture(Ruling.accepted(shown.get()));
        }
        return whenIdle(() -> TournamentFolder.readPlan(folder)
                .flatMap(plan -> arena.open(folder, plan))
                .map(opened -> take(opened, opened.damage().stream().toList())));
    }

    public CompletableFuture<Ruling<TournamentRun>> resume() {
        return whenIdle(() -> tournament
                .map(held -> held.start(lastForm().parallel(), game -> {}))
                .orElse(Ruling.refused(tr("No tournament is open."))));
    }

    public void stop() {
        executor.execute(() -> run().ifPresent(TournamentRun::stop));
    }

    public CompletableFuture<List<SavedTournament>> saved() {
        return CompletableFuture.supplyAsync(() -> SavedTournament.under(arena.home(), catalog()), executor);
    }

    @Override
    public void close() {
        executor.execute(() -> tournament.ifPresent(Tournament::close));
        executor.shutdown();
    }

    private <T> CompletableFuture<Ruling<T>> whenIdle(Supplier<Ruling<T>> task) {
        return CompletableFuture.<Ruling<T>>supplyAsync(
                        () -> run().isPresent()
                                ? Ruling.refused(tr("A tournament is running. Stop it first."))
                                : task.get(),
                        executor)
                .exceptionally(
                        failure -> Ruling.refused(tr("The arena failed: {0}", String.valueOf(failure.getCause()))));
    }

    private Ruling<Tournament> create(Plan plan) {
        try {
            return arena.open(arena.newFolder(), plan);
        } catch (IOException e) {
            return Ruling.refused(tr("There is nowhere to save the games: {0}.", FileErrors.cause(e)));
        }
    }

    private Tournament take(Tournament next, List<String> noted) {
        Optional<Tournament> previous = tournament;
        warnings = List.copyOf(noted);
        tournament = Optional.of(next);
        previous.ifPresent(Tournament::close);
        return next;
    }
}
