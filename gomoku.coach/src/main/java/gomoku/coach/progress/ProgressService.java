package gomoku.coach.progress;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.coach.Progress;
import gomoku.api.coach.ProgressLog;
import gomoku.api.game.Autosaves;
import gomoku.api.library.GameLibrary;
import gomoku.api.record.GameRecord;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Takes the user's games from the game library, or without one from the journals that feed it. It stores none itself. */
@Component
public final class ProgressService implements ProgressLog {
    private static final String SINCE = "coach.progress.since";

    private record JournalVersion(Path file, long length, long modified) {}

    private final Settings settings;
    private final Catalog catalog;
    private final Autosaves autosaves;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable GameLibrary library;

    /** What has been read, by the library's id or the journal's version. */
    private final Map<Object, Optional<SoloGame>> known = new HashMap<>();

    @Activate
    public ProgressService(@Reference Settings settings, @Reference Catalog catalog, @Reference Autosaves autosaves) {
        this.settings = settings;
        this.catalog = catalog;
        this.autosaves = autosaves;
    }

    @Override
    public synchronized Progress read() {
        LocalDateTime since = since();
        return new RatedHistory(
                fromLibrary()
                        .orElseGet(this::fromJournals)
                        .filter(game -> game.label().begun().isAfter(since))
                        .sorted(Comparator.comparing(game -> game.label().begun()))
                        .toList(),
                catalog);
    }

    private Optional<Stream<SoloGame>> fromLibrary() {
        return Optional.ofNullable(library)
                .flatMap(games -> Optional.of(games.ownGames())
                        .filter(Ruling::isAccepted)
                        .map(ids -> ids.value().stream().flatMap(id -> game(id, () -> games.read(id)))));
    }

    private Stream<SoloGame> fromJournals() {
        return autosaves.journals().stream()
                .flatMap(file -> game(
                        new JournalVersion(
                                file, file.toFile().length(), file.toFile().lastModified()),
                        () -> autosaves.readJournal(file)));
    }

    /** One that cannot be read now is tried again the next time. */
    private Stream<SoloGame> game(Object key, Supplier<Ruling<GameRecord>> reader) {
        if (!known.containsKey(key)) {
            Ruling<GameRecord> record = reader.get();
            if (record.isAccepted()) {
                known.put(key, SoloGame.of(record.value()));
            }
        }
        return known.getOrDefault(key, Optional.empty()).stream();
    }

    @Override
    public void reset() {
        settings.put(SINCE, LocalDateTime.now(ZoneId.systemDefault()).toString());
    }

    private LocalDateTime since() {
        try {
            return settings.get(SINCE).map(LocalDateTime::parse).orElse(LocalDateTime.MIN);
        } catch (DateTimeParseException malformed) {
            return LocalDateTime.MIN;
        }
    }
}
