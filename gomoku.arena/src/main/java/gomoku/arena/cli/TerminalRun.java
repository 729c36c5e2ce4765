package gomoku.arena.cli;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.cli.Invocation;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.Standings;
import gomoku.support.Printable;
import gomoku.support.TextTable;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs tournaments in a terminal: it shows progress, and at Ctrl+C lets the command print what it has. */
final class TerminalRun implements AutoCloseable {
    private static final Duration FIRST_REPORT = Duration.ofSeconds(2);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(20);
    private static final Duration FINAL_REPORT_TIMEOUT = Duration.ofSeconds(3);

    private final PrintStream out;
    private final PrintStream err;
    private final int parallel;
    private final Thread hook = new Thread(this::onShutdown, "arena-shutdown");
    private final CountDownLatch reported = new CountDownLatch(1);
    private volatile @Nullable TournamentRun current;
    private volatile boolean interrupted;

    TerminalRun(Invocation call, int parallel) {
        out = call.out();
        err = call.err();
        this.parallel = parallel;
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Tells a person, and with --json a program too, why nothing was played. */
    static void reportFailure(Invocation call, String input, String cause) {
        if (call.has("json")) {
            call.printJson(Map.of("input", input, "error", cause));
        }
        call.err().println(Printable.line(cause));
    }

    /** Prints a table whose first few columns are text, and the notes under it. */
    static void printTable(
            PrintStream out, List<String> headings, List<List<String>> rows, int textColumns, List<String> notes) {
        TextTable.lines(Stream.concat(Stream.of(headings), rows.stream()).toList(), textColumns)
                .forEach(out::println);
        if (!notes.isEmpty()) {
            out.println();
            notes.forEach(note -> out.println(Printable.line(note)));
        }
    }

    /** Plays until the tournament is complete or stopped, and says whether it is complete. */
    boolean play(Tournament tournament, Consumer<PlayedGame> listener, Function<Standings, String> interim)
            throws InterruptedException {
        introduce(tournament);
        Ruling<TournamentRun> started = tournament.start(parallel, listener.andThen(game -> stopIfUnread(tournament)));
        if (started.isRefused()) {
            say(started.refusal());
            return false;
        }
        TournamentRun run = started.value();
        current = run;
        if (interrupted || out.checkError()) {
            run.stop();
        }
        String said = "";
        // Reports grow rarer, so that a long run does not fill a log with them.
        for (Duration wait = FIRST_REPORT; !run.awaitEnd(wait); ) {
            String report = run.progress() + interim.apply(tournament.standings());
            if (!report.equals(said)) {
                say(report);
                said = report;
            }
            wait = Collections.min(List.of(wait.plusSeconds(1), LONGEST_SILENCE));
        }
        run.problem().ifPresent(this::say);
        boolean complete = tournament.standings().isComplete();
        say(complete ? tr("Finished {0}.", run.progress()) : tr("Stopped after {0}.", run.progress()));
        return complete;
    }

    /** Whoever reads the results may have gone, as {@code head} does. */
    private void stopIfUnread(Tournament tournament) {
        if (out.checkError()) {
            tournament.lastRun().ifPresent(TournamentRun::stop);
        }
    }

    void say(String message) {
        err.println(Printable.line(message));
    }

    private void introduce(Tournament tournament) {
        Plan plan = tournament.plan();
        say(tr("{0}: {1}, seed {2}.", plan.title(), plan.conditions().summary(), plan.seed()));
        say(tr("Games are saved in {0}", tournament.path()));
        if (tournament.finishedGames() > 0) {
            say(trn(tournament.finishedGames(), "It holds {0} finished game.", "It holds {0} finished games."));
        }
        tournament.damage().ifPresent(this::say);
        tournament.caveats().forEach(this::say);
        int cores = Runtime.getRuntime().availableProcessors();
        if ((long) parallel * plan.conditions().threads() > cores) {
            say(tr(
                    "More threads will think than this machine has cores ({0}), so the players get less than their time.",
                    cores));
        }
    }

    private void onShutdown() {
        interrupted = true;
        Optional.ofNullable(current).ifPresent(TournamentRun::stop);
        try {
            boolean unused = reported.await(FINAL_REPORT_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        reported.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook is running, and has just been let go.
        }
    }
}
