package gomoku.engine.store;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Outcome;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.catalog.SharedBoardService;
import gomoku.support.FileErrors;
import gomoku.support.LockedFile;
import gomoku.support.play.SoloLabel;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The two folders of journals: autosave/ for unfinished games, and games/ for those that were finished or shelved. */
@Component(service = Journals.class)
public final class Journals {

    private static final int MOST_LISTED = 20;

    private final Home home;
    private final InstalledServices installed;
    private final BoardService boards;
    private final SharedTrees trees;

    /** The journals, open or closed, that hold more than the disk does; the oldest first. */
    private final Set<Journal> behind = new CopyOnWriteArraySet<>();

    private final Set<Path> reported = ConcurrentHashMap.newKeySet();

    /** The journals of this run's games, for as long as anything else keeps them. */
    private final Set<Journal> open = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private volatile boolean hasWorked;

    private record Dated(Path file, Instant lastPlayed) {}

    private record Listed(
            Path file,
            Instant lastPlayed,
            GameSettings settings,
            String summary,
            String players,
            int moveCount,
            Optional<Outcome> outcome)
            implements SavedGame {}

    @Activate
    public Journals(
            @Reference Home home, @Reference InstalledServices installed, @Reference SharedBoardService boards) {
        this.boards = boards;
        trees = new SharedTrees(home.folder().resolve("trees"));
        this.installed = installed;
        this.home = home;
    }

    public Journal begin(GameData data) {
        return new Journal(this, data, false);
    }

    public Subscription follow(Game remote) {
        RemoteJournal journal = new RemoteJournal(this);
        Subscription snapshots = remote.subscribe(journal::see);
        return () -> {
            snapshots.close();
            journal.see(remote.snapshot());
            journal.close();
        };
    }

    public boolean hasUnsaved() {
        return !behind.stream().allMatch(Journal::isSavedElsewhere);
    }

    public boolean hasWorked() {
        return hasWorked;
    }

    /** Tries once more, and returns the games that are still on no disk. */
    public List<GameRecord> unsaved() {
        behind.forEach(Journal::flush);
        return behind.stream()
                .filter(journal -> !journal.isSavedElsewhere())
                .map(journal -> journal.data().record())
                .toList();
    }

    public void noteSaved(GameRecord game) {
        behind.forEach(journal -> journal.noteSaved(game));
    }

    /** Call it with no journal's lock held, after a change. Games that were left while the disk was full catch up. */
    void retryOthers(Journal written) {
        if (!behind.contains(written)) {
            behind.forEach(Journal::flush);
        }
    }

    void fellBehind(Journal journal, IOException failure) {
        behind.add(journal);
        home.outage().failed(Outage.Victim.GAMES, failure);
    }

    void caughtUp(Journal journal) {
        hasWorked = true;
        behind.remove(journal);
        if (behind.isEmpty()) {
            home.outage().succeeded(Outage.Victim.GAMES);
        }
    }

    public synchronized List<SavedGame> unfinished() {
        return list(running());
    }

    public synchronized List<SavedGame> recent() {
        return list(kept());
    }

    /** Takes hold of a listed game's journal, to go on with it. */
    public synchronized Ruling<Journal> reopen(SavedGame game) {
        // It may have been shelved, or taken up again, since it was listed.
        Path path = Stream.of(running(), kept())
                .map(folder -> folder.resolve(game.file().getFileName()))
                .filter(Files::exists)
                .findFirst()
                .orElse(game.file());
        try {
            Optional<LockedFile> held = LockedFile.tryLockExisting(path);
            return held.isEmpty()
                    ? Ruling.refused(tr("That game is already open."))
                    : Ruling.accepted(goOn(held.get()));
        } catch (UnreadableException e) {
            return Ruling.refused(tr("{0} {1}.", path, e.problem()));
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be read: {1}.", path, FileErrors.cause(e)));
        }
    }

    public synchronized Ruling<GameRecord> read(SavedGame game) {
        try (LockedFile file = LockedFile.tryLockExisting(game.file()).orElse(null)) {
            Optional<JournalFormat.Contents> contents = file == null ? Optional.empty() : contentsOf(file.content());
            return contents.map(read -> Ruling.accepted(read.data().record()))
                    .orElseGet(() -> Ruling.refused(tr("{0} is in use, or holds no game.", game.file())));
        } catch (UnreadableException e) {
            return Ruling.refused(tr("{0} {1}.", game.file(), e.problem()));
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be read: {1}.", game.file(), FileErrors.cause(e)));
        }
    }

    public synchronized void shelve(SavedGame game) {
        try (LockedFile file = LockedFile.tryLockExisting(game.file()).orElse(null)) {
            if (file != null) {
                file.moveTo(kept());
            }
        } catch (NoSuchFileException alreadyShelved) {
            // Another instance was quicker.
        } catch (IOException e) {
            cannotMove(game.file(), e);
        }
    }

    public synchronized Ruling<SavedGame> delete(SavedGame game) {
        try {
            try (LockedFile file = LockedFile.tryLockExisting(game.file()).orElse(null)) {
                if (file == null) {
                    return Ruling.refused(tr("That game is already open."));
                }
            }
            // Only now, since Windows keeps a file that is open.
            Files.delete(game.file());
            return Ruling.accepted(game);
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be deleted: {1}.", game.file(), FileErrors.cause(e)));
        }
    }

    void cannotMove(Path file, IOException failure) {
        report(file, Text.of("cannot be moved: {0}", FileErrors.cause(failure)));
    }

    Path running() {
        return home.folder().resolve("autosave");
    }

    Path kept() {
        return home.folder().resolve("games");
    }

    SharedTrees trees() {
        return trees;
    }

    Path newFile(Path folder) {
        return folder.resolve(JournalNames.next());
    }

    private Optional<JournalFormat.Contents> contentsOf(InputStream journal) throws IOException, UnreadableException {
        ReplayCheck check =
                new ReplayCheck(game -> Optional.of(boards.referee(game.ruleId(), game.openingId(), game.size()))
                        .filter(Ruling::isAccepted)
                        .map(Ruling::value));
        return JournalFormat.read(journal, trees::load, check);
    }

    private Journal goOn(LockedFile file) throws IOException, UnreadableException {
        try {
            JournalFormat.Contents contents = contentsOf(file.content())
                    .orElseThrow(() -> UnreadableException.damaged(Text.of("it ends before the game begins")));
            if (contents.damage().isPresent()) {
                // Going on overwrites the damaged line, and with it any good ones that follow.
                Path copy = file.path().resolveSibling(file.path().getFileName() + ".damaged");
                Files.copy(file.content(), copy, StandardCopyOption.REPLACE_EXISTING);
                home.warn(Text.of(
                        "{0} is damaged: {1}. The game goes on from before that line, and the whole file is kept as {2}.",
                        file.path(), contents.damage().get(), copy.getFileName()));
            }
            if (contents.lacksTree()) {
                home.warn(Text.of(
                        "{0} opens without the variations that its game began with: their file in {1} is missing or damaged.",
                        file.path(), home.folder().resolve("trees")));
            }
            GameData data = contents.data();
            Journal journal = new Journal(this, data, file, contents.length());
            if (file.path().startsWith(kept())) {
                // Its keeper is done with it. From here on it is an ordinary game, which is offered back like one.
                journal.write(
                        Optional.empty(),
                        data.withSettings(data.settings().toBuilder()
                                .custody(Optional.empty())
                                .build()));
            }
            return journal;
        } catch (IOException | UnreadableException e) {
            file.close();
            throw e;
        }
    }

    private List<SavedGame> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(JournalNames.EXTENSION))
                    .map(file ->
                            new Dated(file, Instant.ofEpochMilli(file.toFile().lastModified())))
                    // An empty one is being created by another instance at this moment.
                    .filter(game -> game.file().toFile().length() > 0)
                    .sorted(Comparator.comparing(Dated::lastPlayed)
                            .thenComparing(Dated::file)
                            .reversed())
                    .flatMap(game -> summarised(game).stream())
                    .limit(MOST_LISTED)
                    .toList();
        } catch (IOException e) {
            report(folder, Text.of("cannot be read: {0}", FileErrors.cause(e)));
            return List.of();
        }
    }

    private Optional<SavedGame> summarised(Dated game) {
        try (LockedFile file = LockedFile.tryLockExisting(game.file()).orElse(null)) {
            Optional<JournalFormat.Glance> glance =
                    file == null ? Optional.empty() : JournalFormat.glance(file.content());
            if (file == null || glance.isEmpty()) {
                return Optional.empty();
            }
            GameData data = glance.get().bare();
            if (data.record().result().isPresent() && game.file().startsWith(running())) {
                // The program was killed between writing the result and moving the file.
                file.moveTo(kept());
                return Optional.empty();
            }
            String summary = GameSummary.of(data, installed, glance.get().moves());
            return Optional.of(new Listed(
                    game.file(),
                    game.lastPlayed(),
                    data.settings(),
                    summary,
                    GameSummary.players(data, installed),
                    glance.get().moves(),
                    data.record().result()));
        } catch (NoSuchFileException movedMeanwhile) {
            return Optional.empty();
        } catch (UnreadableException e) {
            report(game.file(), e.problem());
        } catch (IOException e) {
            report(game.file(), Text.of("cannot be read: {0}", FileErrors.cause(e)));
        }
        return Optional.empty();
    }

    void opened(Journal journal) {
        open.add(journal);
    }

    public List<Path> keptFiles() {
        File[] files = kept().toFile().listFiles((folder, name) -> name.endsWith(JournalNames.EXTENSION));
        return files == null
                ? List.of()
                : Stream.of(files).sorted().map(File::toPath).toList();
    }

    /** Takes no lock. A file that this process has locked is not opened, since closing it would drop the lock. */
    public synchronized Ruling<GameRecord> peek(Path journal) {
        for (Journal own : List.copyOf(open)) {
            if (own.holds(journal)) {
                return Ruling.accepted(labelled(own.data(), journal));
            }
        }
        try (InputStream in = Files.newInputStream(journal)) {
            return contentsOf(in)
                    .map(read -> Ruling.accepted(labelled(read.data(), journal)))
                    .orElseGet(() -> Ruling.refused(tr("{0} is in use, or holds no game.", journal)));
        } catch (UnreadableException e) {
            return Ruling.refused(tr("{0} {1}.", journal, e.problem()));
        } catch (IOException e) {
            return Ruling.refused(tr("{0} cannot be read: {1}.", journal, FileErrors.cause(e)));
        }
    }

    private static GameRecord labelled(GameData game, Path journal) {
        return SoloLabel.put(
                game.pairing()
                        .map(pair -> new SoloLabel(
                                pair.opponentId(),
                                pair.person(),
                                game.hintsUsed(),
                                game.takeBacksUsed(),
                                JournalNames.begun(journal))),
                game.record());
    }

    private void report(Path file, Text problem) {
        if (reported.add(file)) {
            home.warn(Text.of("{0} {1}. It is left as it is.", file, problem));
        }
    }
}
