package gomoku.ui.swt.model;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.SavedGame;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Brings network games to the board. What waits for the network is done away from the UI thread. */
public final class Connections {
    /** The setting that keeps the name under which the user plays over the network. */
    public static final String NAME = "window.network.name";

    private final Bench bench;
    private final Desk desk;

    public Connections(Bench bench) {
        this.bench = bench;
        desk = bench.desk();
    }

    public <T> void ask(Function<Network, Ruling<T>> call, Consumer<Ruling<T>> then) {
        desk.chores()
                .ask(
                        () -> desk.services()
                                .network()
                                .map(call)
                                .orElseGet(() -> Ruling.refused(tr("The bundle for network play is not running."))),
                        then);
    }

    /** Makes it the user's game, and opens the chat. */
    public void enter(NetworkGame game) {
        desk.session().play(game);
        bench.showView(Bench.CHAT_VIEW);
        bench.focusBoard();
        if (!game.isVerified()) {
            desk.messages().remark(tr("Check that the host sees the same fingerprint: {0}", game.fingerprint()));
        }
    }

    public void copy(NetworkGame.Invitation invitation) {
        bench.copy(invitation.link());
        desk.messages().inform(tr("The invitation is on the clipboard. Your friend pastes it into Game > Join."));
    }

    /** Offers to host again the game that was broken off, if there is one. */
    public void offerInterrupted() {
        NetworkOptions options = NetworkOptions.builder()
                .name(desk.services().settings().get(NAME).orElse(""))
                .build();
        desk.services()
                .network()
                .ifPresent(network -> desk.chores()
                        .run(
                                () -> Ruling.accepted(network.interrupted(options)),
                                found -> found.ifPresent(saved -> offer(network, saved, options))));
    }

    private void offer(Network network, SavedGame saved, NetworkOptions options) {
        Runnable hostAgain = () -> desk.chores().run(() -> network.hostAgain(saved, options), this::enter);
        desk.messages()
                .offer(
                        tr("A game that you hosted was broken off: {0}", saved.summary()),
                        new Reply(tr("Host again"), () -> desk.session().leaving(hostAgain)),
                        new Reply(tr("Give it up"), () -> desk.recentGames().shelve(List.of(saved), true)));
    }
}
