package gomoku.arena.store;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.arena.plan.Plan;
import gomoku.support.AtomicFiles;
import gomoku.support.FileErrors;
import gomoku.support.LockedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;

/** An open tournament folder. It is locked, so that two programs cannot play the same games into it. */
public final class TournamentFolder implements AutoCloseable {
    private static final String PLAN = "tournament.json";
    private static final long LARGEST_PLAN = 16 << 20;

    private final Path path;
    private final Plan plan;
    private final LockedFile lock;
    private final GameLog log;

    private TournamentFolder(Path path, Plan plan, LockedFile lock) throws IOException {
        this.path = path;
        this.plan = plan;
        this.lock = lock;
        log = new GameLog(path.resolve("games.jsonl"), plan);
    }

    public static boolean holdsTournament(Path folder) {
        return Files.exists(folder.resolve(PLAN));
    }

    /** The plan is written once, so the time of its file is that of the start. */
    public static Instant startedAt(Path folder) {
        return Instant.ofEpochMilli(folder.resolve(PLAN).toFile().lastModified());
    }

    /** Reads the plan and changes nothing. */
    public static Ruling<Plan> readPlan(Path folder) {
        Path file = folder.resolve(PLAN);
        if (!holdsTournament(folder)) {
            return Ruling.refused(tr("{0} is not a tournament folder: it has no {1}.", folder, PLAN));
        }
        try {
            Ruling<Plan> plan = Files.size(file) > LARGEST_PLAN
                    ? Ruling.refused(tr("is too large. The limit is 16 MB."))
                    : PlanJson.read(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            return plan.isAccepted() ? plan : Ruling.refused(file + " " + plan.refusal());
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be read: {1}.", file, FileErrors.cause(e)));
        }
    }

    /** Opens the folder for this plan, and makes it if need be. One that holds another plan is refused. */
    public static Ruling<TournamentFolder> open(Path folder, Plan plan) {
        if (holdsTournament(folder)) {
            Ruling<Plan> stored = readPlan(folder);
            if (stored.isRefused()) {
                return Ruling.refused(stored.refusal());
            }
            if (!stored.value().equals(plan)) {
                return Ruling.refused(tr(
                        "{0} holds a tournament with other players or conditions. "
                                + "Resume that one, or choose another folder.",
                        folder));
            }
        } else if (Files.exists(folder.resolve("games.jsonl")) || Files.exists(folder.resolve("sgf"))) {
            return Ruling.refused(tr("{0} holds games but no {1}. Choose another folder.", folder, PLAN));
        }
        try {
            return lockAndOpen(folder, plan);
        } catch (IOException e) {
            return Ruling.refused(tr("Games cannot be saved in {0}: {1}.", folder, FileErrors.cause(e)));
        }
    }

    private static Ruling<TournamentFolder> lockAndOpen(Path folder, Plan plan) throws IOException {
        LockedFile lock = LockedFile.tryLock(folder.resolve(".lock")).orElse(null);
        if (lock == null) {
            return Ruling.refused(tr("{0} is in use by another run of Gomoku.", folder));
        }
        try {
            if (!holdsTournament(folder)) {
                AtomicFiles.writeString(folder.resolve(PLAN), PlanJson.write(plan));
            }
            return Ruling.accepted(new TournamentFolder(folder, plan, lock));
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    public Path path() {
        return path;
    }

    public Plan plan() {
        return plan;
    }

    public GameLog log() {
        return log;
    }

    /** The place for a copy of a game that other programs can open. */
    public Path sgfFile(int game) throws IOException {
        return Files.createDirectories(path.resolve("sgf")).resolve(String.format(Locale.ROOT, "%05d.sgf", game));
    }

    @Override
    public void close() {
        try (lock) {
            log.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
