package gomoku.engine.store;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import gomoku.engine.catalog.InstalledServices;
import gomoku.support.FileErrors;
import gomoku.support.LockedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The two folders of journals: autosave/ for unfinished games, and games/ for those that were finished or shelved. */
@Component(service = Journals.class)
public final class Journals {
    private static final String EXTENSION = ".journal";
    private static final int MOST_LISTED = 20;

    private final Home home;
    private final InstalledServices installed;
    private final Set<Path> reported = ConcurrentHashMap.newKeySet();

    private record Dated(Path file, Instant lastPlayed) {}

    private record Listed(Path file, Instant lastPlayed, GameSettings settings, String summary) implements SavedGame {}

    @Activate
    public Journals(@Reference Home home, @Reference InstalledServices installed) {
        this.installed = installed;
        this.home = home;
    }

    public Journal begin(GameData data) {
        return new Journal(this, data);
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
            Optional<JournalFormat.Contents> contents =
                    file == null ? Optional.empty() : JournalFormat.read(file.content());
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
            home.cannotWrite(e);
        }
    }

    Home home() {
        return home;
    }

    Path running() {
        return home.folder().resolve("autosave");
    }

    Path kept() {
        return home.folder().resolve("games");
    }

    Path newFile() {
        String time = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        return running()
                .resolve(time + "-"
                        + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()) + EXTENSION);
    }

    private Journal goOn(LockedFile file) throws IOException, UnreadableException {
        try {
            JournalFormat.Contents contents = JournalFormat.read(file.content())
                    .orElseThrow(() -> UnreadableException.damaged(Text.of("it ends before the game begins")));
            if (contents.damage().isPresent()) {
                // Going on overwrites the damaged line, and with it any good ones that follow.
                Path copy = file.path().resolveSibling(file.path().getFileName() + ".damaged");
                Files.copy(file.content(), copy, StandardCopyOption.REPLACE_EXISTING);
                home.warn(Text.of(
                        "{0} is damaged: {1}. The game goes on from before that line, and the whole file is kept as {2}.",
                        file.path(), contents.damage().get(), copy.getFileName()));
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
            return files.filter(file -> file.toString().endsWith(EXTENSION))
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
            return Optional.of(new Listed(game.file(), game.lastPlayed(), data.settings(), summary));
        } catch (NoSuchFileException movedMeanwhile) {
            return Optional.empty();
        } catch (UnreadableException e) {
            report(game.file(), e.problem());
        } catch (IOException e) {
            report(game.file(), Text.of("cannot be read: {0}", FileErrors.cause(e)));
        }
        return Optional.empty();
    }

    private void report(Path file, Text problem) {
        if (reported.add(file)) {
            home.warn(Text.of("{0} {1}. It is left as it is.", file, problem));
        }
    }
}
