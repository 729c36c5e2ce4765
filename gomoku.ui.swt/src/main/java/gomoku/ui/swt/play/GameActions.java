package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** What the user can ask of the game right now. The Game menu and the buttons of the side panel both offer these. */
public final class GameActions {
    private final Consumer<Function<Game, CompletableFuture<Ruling<Snapshot>>>> send;
    private final Optional<Snapshot> game;
    private final Optional<NetworkGame> network;

    public GameActions(Workbench workbench) {
        this(workbench.ownSnapshot(), networkGame(workbench), workbench::send);
    }

    GameActions(
            Optional<Snapshot> game,
            Optional<NetworkGame> network,
            Consumer<Function<Game, CompletableFuture<Ruling<Snapshot>>>> send) {
        // Once the connection has ended, the last snapshot can be asked nothing.
        this.game = game.filter(now -> network.flatMap(NetworkGame::farewell).isEmpty());
        this.network = network;
        this.send = send;
    }

    /** The user's game, if it is played over the network. */
    public static Optional<NetworkGame> networkGame(Workbench workbench) {
        return workbench.game().filter(NetworkGame.class::isInstance).map(NetworkGame.class::cast);
    }

    public MenuEntry takeBack() {
        OptionalInt left = game.map(Snapshot::takeBacksLeft).orElse(OptionalInt.empty());
        String label = left.isPresent() ? tr("Take back ({0} left)", left.getAsInt()) : tr("Take back");
        return forSeat(label, game.flatMap(Snapshot::takeBackSeat), Game::takeBack);
    }

    /** The same, but at the limit it asks anyway, so that the key is answered with the reason. */
    public MenuEntry takeBackByKey() {
        boolean atLimit = game.filter(now -> now.takeBacksLeft().equals(OptionalInt.of(0)))
                .isPresent();
        return atLimit ? forSeat(takeBack().label(), speaker(), Game::takeBack) : takeBack();
    }

    public MenuEntry redo() {
        return MenuEntry.command(tr("Redo"), () -> send.accept(Game::redo))
                .enabledIf(game.filter(Snapshot::canRedo).isPresent() && network.isEmpty());
    }

    public MenuEntry pass() {
        Optional<Snapshot> mayPass = game.filter(now -> now.personToAct().isPresent())
                .filter(now -> now.decision().stream()
                        .flatMap(decision -> decision.choices().stream())
                        .anyMatch(choice -> choice.action().equals(Action.PASS)));
        return MenuEntry.command(
                        tr("Pass"),
                        () -> mayPass.ifPresent(now -> send.accept(
                                live -> live.act(now.personToAct().orElseThrow(), now.token(), Action.PASS))))
                .enabledIf(mayPass.isPresent());
    }

    public MenuEntry pause() {
        return is(Snapshot.Status.PAUSED)
                ? MenuEntry.command(tr("Resume"), () -> send.accept(Game::resume))
                : MenuEntry.command(tr("Pause"), () -> send.accept(Game::pause))
                        .enabledIf(is(Snapshot.Status.PLAYING)
                                && canBePaused()
                                && network.filter(far -> far.ownSeat().isEmpty())
                                        .isEmpty());
    }

    /** Whether anything goes on by itself: a clock, or a game between two computers. */
    public boolean canBePaused() {
        return is(Snapshot.Status.PAUSED)
                || game.filter(now -> now.settings().timeControl().isTimed()
                                || now.speakingSeat().isEmpty())
                        .isPresent();
    }

    public MenuEntry offerDraw() {
        return forSeat(tr("Offer a draw"), speaker(), Game::offerDraw).enabledIf(is(Snapshot.Status.PLAYING));
    }

    /** Resigns only if the user, asked the question that is handed over, goes through with it. */
    public MenuEntry resign(BiConsumer<String, Reply> confirm) {
        Optional<Seat> seat = speaker().filter(speaker -> is(Snapshot.Status.PLAYING) || is(Snapshot.Status.PAUSED));
        return MenuEntry.command(tr("Resign…"), () -> {
                    Seat loser = seat.orElseThrow();
                    confirm.accept(
                            tr(
                                    "{0} gives up, and loses the game.",
                                    game.orElseThrow().state().colourOf(loser).title()),
                            new Reply(tr("Resign"), () -> send.accept(live -> live.resign(loser))));
                })
                .enabledIf(seat.isPresent());
    }

    public MenuEntry rematch() {
        return forSeat(tr("Rematch"), speaker(), Game::offerRematch).enabledIf(is(Snapshot.Status.OVER));
    }

    private Optional<Seat> speaker() {
        return game.flatMap(Snapshot::speakingSeat);
    }

    private boolean is(Snapshot.Status status) {
        return game.filter(now -> now.status() == status).isPresent();
    }

    private MenuEntry forSeat(
            String label, Optional<Seat> seat, BiFunction<Game, Seat, CompletableFuture<Ruling<Snapshot>>> request) {
        return MenuEntry.command(label, () -> send.accept(live -> request.apply(live, seat.orElseThrow())))
                .enabledIf(seat.isPresent());
    }
}
