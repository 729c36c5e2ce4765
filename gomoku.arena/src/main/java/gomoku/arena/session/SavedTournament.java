package gomoku.arena.session;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.arena.plan.Plan;
import gomoku.arena.store.TournamentFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line in the list of saved tournaments.
 *
 * @param title the players, or what is wrong with the folder
 */
public record SavedTournament(Path folder, Instant started, String title, String conditions) {
    private static final int MOST_LISTED = 200;
    /** A fairness run keeps a tournament for each variant, one folder further down. */
    private static final int DEPTH = 2;

    /** The latest tournaments under a folder, the newest first; none if it cannot be read. */
    static List<SavedTournament> under(Path home, Catalog catalog) {
        try (Stream<Path> folders = Files.walk(home, DEPTH)) {
            return folders.filter(TournamentFolder::holdsTournament)
                    .sorted(Comparator.reverseOrder())
                    .limit(MOST_LISTED)
                    .map(folder -> in(folder, catalog))
                    .sorted(Comparator.comparing(SavedTournament::started).reversed())
                    .toList();
        } catch (IOException | UncheckedIOException noneYet) {
            return List.of();
        }
    }

    private static SavedTournament in(Path folder, Catalog catalog) {
        Ruling<Plan> plan = TournamentFolder.readPlan(folder);
        Instant started = TournamentFolder.startedAt(folder);
        return plan.isAccepted()
                ? new SavedTournament(
                        folder,
                        started,
                        plan.value().title(),
                        plan.value().conditions().summary(catalog))
                : new SavedTournament(folder, started, tr("Cannot be opened"), plan.refusal());
    }
}
