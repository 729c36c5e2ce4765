package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Settings;
import gomoku.api.game.SavedGame;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.BackgroundTasks;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Brings network games to the board. What waits for the network is done away from the UI thread. */
public final class Connections {
    /** The setting that keeps the name under which the user plays over the network. */
    public static final String NAME = "window.network.name";

    public static final String CHAT_VIEW = "chat";

    private final Workbench workbench;
    private final GameSession session;
    private final RecentGames recentGames;
    private final Supplier<Optional<Network>> service;
    private final Settings settings;
    private final BackgroundTasks tasks;

    public Connections(
            Workbench workbench,
            GameSession session,
            RecentGames recentGames,
            Supplier<Optional<Network>> service,
            Settings settings,
            BackgroundTasks tasks) {
        this.workbench = workbench;
        this.session = session;
        this.recentGames = recentGames;
        this.service = service;
        this.settings = settings;
        this.tasks = tasks;
    }

    /** Whether the network service is there. */
    public boolean isAvailable() {
        return service.get().isPresent();
    }

    public <T> void ask(Function<Network, Ruling<T>> call, Consumer<Ruling<T>> then) {
        tasks.ask(
                () -> service.get()
                        .map(call)
                        .orElseGet(() -> Ruling.refused(tr("The bundle for network play is not running."))),
                then);
    }

    /** Makes it the user's game, and opens the chat. */
    public void enter(NetworkGame game) {
        session.play(game);
        workbench.showView(CHAT_VIEW);
        workbench.focusBoard();
        if (!game.isVerified()) {
            workbench.messages().remark(tr("Check that the host sees the same fingerprint: {0}", game.fingerprint()));
        }
    }

    public void copy(NetworkGame.Invitation invitation) {
        Widgets.copy(invitation.link());
        workbench.messages().inform(tr("The invitation is on the clipboard. Your friend pastes it into Game > Join."));
    }

    /** Offers to host again the game that was broken off, if there is one. */
    public void offerInterrupted() {
        NetworkOptions options =
                NetworkOptions.builder().name(settings.get(NAME).orElse("")).build();
        service.get()
                .ifPresent(network -> tasks.run(
                        () -> Ruling.accepted(network.interrupted(options)),
                        found -> found.ifPresent(saved -> offer(network, saved, options))));
    }

    private void offer(Network network, SavedGame saved, NetworkOptions options) {
        Runnable hostAgain = () -> tasks.run(() -> network.hostAgain(saved, options), this::enter);
        workbench
                .messages()
                .offer(
                        tr("A game that you hosted was broken off: {0}", saved.summary()),
                        new Reply(tr("Host again"), () -> session.leaving(hostAgain)),
                        new Reply(tr("Give it up"), () -> recentGames.shelve(List.of(saved), true)));
    }
}
