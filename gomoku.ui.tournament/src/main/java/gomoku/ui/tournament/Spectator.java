package gomoku.ui.tournament;

import static gomoku.api.text.Text.tr;

import gomoku.api.Subscription;
import gomoku.api.ai.AiOptions;
import gomoku.api.game.Game;
import gomoku.api.ui.Workbench;
import gomoku.arena.play.TournamentRun;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a tournament's games on the board, one after another, until the user turns to something else. */
public final class Spectator implements AutoCloseable {
    /** How many ticks a final position stays on the board. */
    public static final int LINGER = 6;

    private record Watched(TournamentRun.LiveGame live, Subscription subscription) {}

    private final Workbench workbench;
    private @Nullable Watched watched;
    private int ticksSinceEnd;

    public Spectator(Workbench workbench) {
        this.workbench = workbench;
    }

    public void watch(TournamentRun.LiveGame live) {
        Watched previous = watched;
        watched = new Watched(
                live,
                workbench.watch(
                        live.game(), tr("Tournament game {0}", live.fixture().number())));
        ticksSinceEnd = 0;
        if (previous != null) {
            previous.subscription.close();
        }
    }

    /** Moves on to another of the games under way, once the one on the board has been over for a moment. */
    public void tick(List<TournamentRun.LiveGame> underWay) {
        if (watched == null || underWay.contains(watched.live) || ++ticksSinceEnd < LINGER) {
            return;
        }
        if (!isOnBoard(watched.live.game())) {
            close();
        } else if (!underWay.isEmpty()) {
            watch(underWay.get(underWay.size() - 1));
        }
    }

    @Override
    public void close() {
        if (watched != null) {
            watched.subscription.close();
            watched = null;
        }
    }

    /** Each game of a tournament has a seed of its own. */
    private boolean isOnBoard(Game game) {
        AiOptions own = game.snapshot().settings().aiOptions();
        return workbench
                .snapshot()
                .filter(shown -> shown.settings().aiOptions().equals(own))
                .isPresent();
    }
}
