package gomoku.arena.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.game.Game;
import gomoku.arena.plan.Fixture;
import gomoku.arena.plan.Schedule;
import gomoku.arena.results.NumberFormats;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.Standings;
import gomoku.support.FileErrors;
import gomoku.support.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** One stretch of play, from a start until the tournament is complete or stopped. Games under way then are dropped. */
public final class TournamentRun {
    /** A game that is being played. It belongs to the run: watch it, but do not act in it. */
    public record LiveGame(Fixture fixture, Game game) {}

    private final Tournament tournament;
    private final Adjudicator adjudicator;
    private final Consumer<PlayedGame> listener;
    private final Schedule schedule;
    private final int playedBefore;
    private final long startedAt = System.nanoTime();
    private final List<Thread> workers = new CopyOnWriteArrayList<>();
    private final Map<Integer, LiveGame> live = new ConcurrentHashMap<>();
    private final AtomicInteger lastAssigned = new AtomicInteger();
    private volatile boolean stopped;
    private volatile Optional<String> problem = Optional.empty();
    private volatile long lastFinishedAt;

    TournamentRun(Tournament tournament, Adjudicator adjudicator, Consumer<PlayedGame> listener) {
        this.tournament = tournament;
        this.adjudicator = adjudicator;
        this.listener = listener;
        schedule = new Schedule(tournament.plan());
        playedBefore = tournament.standings().played();
        stopped = tournament.standings().isComplete();
    }

    synchronized void start(int parallel) {
        for (int number = 1; number <= parallel; number++) {
            Thread worker = Threads.daemon("arena-" + number, this::work);
            workers.add(worker);
            worker.start();
        }
    }

    /** No game is saved after this returns. */
    public synchronized void stop() {
        stopped = true;
        workers.stream()
                .filter(worker -> !worker.equals(Thread.currentThread()))
                .forEach(Thread::interrupt);
    }

    public boolean isOver() {
        return workers.stream().noneMatch(Thread::isAlive);
    }

    /** Waits for the end, at most this long, and says whether it came. */
    public boolean awaitEnd(Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        for (Thread worker : workers) {
            TimeUnit.NANOSECONDS.timedJoin(worker, deadline - System.nanoTime());
        }
        return isOver();
    }

    /** What stopped the run, if it was neither the end nor the user. */
    public Optional<String> problem() {
        return problem;
    }

    public List<LiveGame> liveGames() {
        return List.copyOf(new TreeMap<>(live).values());
    }

    /** A phrase such as "12 of 100 games, about 3 min left". */
    public String progress() {
        Standings standings = tournament.standings();
        int played = standings.played();
        String count = standings.count();
        if (played == playedBefore || played == schedule.size() || stopped) {
            return count;
        }
        // Until every worker has finished a game, the pace of the first few would be mistaken for that of all.
        double nanosEach = (double) (lastFinishedAt - startedAt) / Math.max(played - playedBefore, workers.size());
        Duration left = Duration.ofMillis(Math.round(nanosEach / 1e6 * (schedule.size() - played)));
        return tournament.plan().sprt().isPresent()
                ? tr("{0}, at most {1} left", count, NumberFormats.roughly(left))
                : tr("{0}, about {1} left", count, NumberFormats.roughly(left));
    }

    private void work() {
        try {
            for (int number = nextGameNumber(); number <= schedule.size() && !stopped; number = nextGameNumber()) {
                Ruling<PlayedGame> game = play(schedule.fixture(number));
                if (game.isRefused()) {
                    halt(game.refusal());
                } else if (save(game.value())) {
                    listener.accept(game.value());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            halt(tr("A game could not be saved in {0}: {1}", tournament.path(), FileErrors.cause(e)));
        } catch (RuntimeException e) {
            halt(tr("The arena failed: {0}", e));
        }
    }

    private int nextGameNumber() {
        int number = lastAssigned.incrementAndGet();
        while (tournament.scoreboard().has(number)) {
            number = lastAssigned.incrementAndGet();
        }
        return number;
    }

    private Ruling<PlayedGame> play(Fixture fixture) throws InterruptedException {
        Ruling<List<Point>> opening = tournament.book().opening(fixture.round());
        if (opening.isRefused()) {
            return Ruling.refused(opening.refusal());
        }
        try {
            return adjudicator.play(
                    fixture, opening.value(), game -> live.put(fixture.number(), new LiveGame(fixture, game)));
        } finally {
            live.remove(fixture.number());
        }
    }

    private synchronized boolean save(PlayedGame game) throws IOException {
        if (stopped) {
            return false;
        }
        lastFinishedAt = System.nanoTime();
        tournament.save(game);
        if (tournament.scoreboard().isDecided()) {
            stop();
        }
        return true;
    }

    private synchronized void halt(String cause) {
        if (!stopped) {
            problem = Optional.of(cause);
            stop();
        }
    }
}
