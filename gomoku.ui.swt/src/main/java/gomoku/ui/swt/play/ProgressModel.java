package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.coach.Progress;
import gomoku.api.coach.ProgressLog;
import gomoku.api.coach.Rating;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.GameState;
import gomoku.support.Listeners;
import gomoku.support.ui.BackgroundTasks;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The user's progress as it was last read. Reading is left until somebody wants it, or a game has changed it. */
public final class ProgressModel {
    private final Supplier<Optional<ProgressLog>> log;
    private final BackgroundTasks tasks;
    private final Listeners<Runnable> listeners = new Listeners<>();
    private Optional<Progress> progress = Optional.empty();
    private Optional<GameState> lastEnded = Optional.empty();
    private long readings;

    public ProgressModel(Supplier<Optional<ProgressLog>> log, BackgroundTasks tasks) {
        this.log = log;
        this.tasks = tasks;
    }

    /** Calls the listener after each reading. */
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public boolean isAvailable() {
        return log.get().isPresent();
    }

    /** Empty until it has been read. */
    public Optional<Progress> progress() {
        return progress.filter(read -> isAvailable());
    }

    public void reload() {
        long reading = ++readings;
        log.get()
                .ifPresent(service -> tasks.run(() -> Ruling.accepted(service.read()), read -> {
                    if (reading == readings) {
                        progress = Optional.of(read);
                        listeners.tell(Runnable::run);
                    }
                }));
    }

    public void reset() {
        log.get().ifPresent(ProgressLog::reset);
        reload();
    }

    /** Call it with the user's game after each change. */
    public void follow(Optional<Snapshot> game) {
        Optional<GameState> ended = game.filter(
                        now -> now.outcome().isPresent() && Conditions.computerPlays(now.settings()))
                .map(Snapshot::state);
        if (ended.isPresent() && !ended.equals(lastEnded)) {
            reload();
        }
        lastEnded = ended;
    }

    /** What that finished game did to the rating; empty text if it is not among those that were read. */
    String effectOf(GameRecord game) {
        String effect = "";
        Optional<Rating> before = Optional.empty();
        for (Progress.Played played : progress().map(Progress::games).orElse(List.of())) {
            if (played.matches(game)) {
                effect = effect(played, before);
            }
            before = played.rating().isPresent() ? played.rating() : before;
        }
        return effect;
    }

    private static String effect(Progress.Played played, Optional<Rating> before) {
        if (played.rating().isEmpty()) {
            return played.hadHelp() ? tr("With help, so this game is not rated.") : "";
        }
        Rating after = played.rating().get();
        return before.map(earlier -> tr(
                        "Your rating: {0} ({1})",
                        after, String.format(Locale.ROOT, "%+d", after.value() - earlier.value())))
                .orElse(tr("Your first rating: {0}", after));
    }
}
