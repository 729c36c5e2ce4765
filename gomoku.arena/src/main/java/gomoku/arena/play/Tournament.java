package gomoku.arena.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.Records;
import gomoku.arena.plan.Plan;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.Scoreboard;
import gomoku.arena.results.Standings;
import gomoku.arena.store.TournamentFolder;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An open tournament: its folder and its results so far. It can be run, stopped and run again. */
public final class Tournament implements AutoCloseable {
    public static final int MOST_PARALLEL = 256;

    private final Arena arena;
    private final TournamentFolder folder;
    private final Scoreboard scoreboard;
    private final OpeningBook book;
    private volatile @Nullable TournamentRun run;
    private boolean closed;

    Tournament(Arena arena, TournamentFolder folder) throws IOException {
        this.arena = arena;
        this.folder = folder;
        scoreboard = new Scoreboard(folder.plan());
        book = new OpeningBook(folder.plan(), arena);
        for (int place = 0; place < folder.log().size(); place++) {
            count(folder.log().get(place));
        }
    }

    public Plan plan() {
        return folder.plan();
    }

    public Path path() {
        return folder.path();
    }

    public int finishedGames() {
        return folder.log().size();
    }

    /** The game that was the given one to finish, counting from 0. It is read from the disk. */
    public Ruling<PlayedGame> game(int place) {
        try {
            return Ruling.accepted(folder.log().get(place));
        } catch (IOException e) {
            return Ruling.refused(tr("The game cannot be read: {0}.", FileErrors.cause(e)));
        }
    }

    /** A sentence about games that were spoiled on the disk. */
    public Optional<String> damage() {
        return folder.log().damage();
    }

    public Standings standings() {
        return scoreboard.standings();
    }

    /** What keeps any of the players below its strength in these games. */
    public List<String> caveats() {
        return plan().entrants().stream()
                .flatMap(entrant -> arena.entry(entrant.id(), plan().conditions()).stream())
                .flatMap(entry -> entry.caveat().stream())
                .distinct()
                .toList();
    }

    public Optional<TournamentRun> lastRun() {
        return Optional.ofNullable(run);
    }

    /** Starts on the games that are left. The listener hears of each, on a game's thread, once it is saved. */
    public synchronized Ruling<TournamentRun> start(int parallel, Consumer<PlayedGame> listener) {
        if (closed || (run != null && !run.isOver())) {
            return Ruling.refused(closed ? tr("The tournament is closed.") : tr("The tournament is already running."));
        }
        Optional<String> obstacle = standings().isComplete() ? Optional.empty() : arena.obstacle(plan());
        if (obstacle.isPresent()) {
            return Ruling.refused(obstacle.get());
        }
        TournamentRun started = new TournamentRun(this, new Adjudicator(arena, plan()), listener);
        started.start(Math.min(parallel, MOST_PARALLEL));
        run = started;
        return Ruling.accepted(started);
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (run != null) {
            run.stop();
        }
        arena.forget(this);
        folder.close();
    }

    Scoreboard scoreboard() {
        return scoreboard;
    }

    OpeningBook book() {
        return book;
    }

    /** The log is written last: a game counts once it is there, and one that is not there is played again. */
    void save(PlayedGame game) throws IOException {
        Optional<Records> records = arena.records();
        if (records.isPresent()) {
            Ruling<List<String>> written = records.get()
                    .write(
                            List.of(game.toRecord(plan())),
                            folder.sgfFile(game.fixture().number()));
            if (written.isRefused()) {
                throw new IOException(written.refusal());
            }
        }
        folder.log().append(game);
        count(game);
    }

    private void count(PlayedGame game) {
        scoreboard.add(game);
        book.played(game);
    }
}
