package gomoku.ui.swt.model;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.ui.MenuEntry;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** What the user can ask of the game right now. The Game menu and the buttons of the side panel both offer these. */
public final class GameActions {
    private final Session session;
    private final Optional<Snapshot> game;

    public GameActions(Session session) {
        this.session = session;
        game = session.ownSnapshot();
    }

    public MenuEntry takeBack() {
        OptionalInt left = game.map(Snapshot::takeBacksLeft).orElse(OptionalInt.empty());
        String label = left.isPresent() ? tr("Take back ({0} left)", left.getAsInt()) : tr("Take back");
        return forSeat(label, game.flatMap(Snapshot::takeBackSeat), Game::takeBack);
    }

    public MenuEntry redo() {
        return MenuEntry.command(tr("Redo"), () -> session.send(Game::redo))
                .enabledIf(game.filter(Snapshot::canRedo).isPresent()
                        && session.networkGame().isEmpty());
    }

    public MenuEntry pass() {
        Optional<Snapshot> mayPass = game.filter(now -> now.personToAct().isPresent())
                .filter(now -> now.decision().stream()
                        .flatMap(decision -> decision.choices().stream())
                        .anyMatch(choice -> choice.action().equals(Action.PASS)));
        return MenuEntry.command(tr("Pass"), () -> mayPass.ifPresent(now -> session.act(now, Action.PASS)))
                .enabledIf(mayPass.isPresent());
    }

    public MenuEntry pause() {
        return is(Snapshot.Status.PAUSED)
                ? MenuEntry.command(tr("Resume"), () -> session.send(Game::resume))
                : MenuEntry.command(tr("Pause"), () -> session.send(Game::pause))
                        .enabledIf(is(Snapshot.Status.PLAYING)
                                && session.networkGame()
                                        .filter(far -> far.ownSeat().isEmpty())
                                        .isEmpty());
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
                            new Reply(tr("Resign"), () -> session.send(live -> live.resign(loser))));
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
        return MenuEntry.command(label, () -> session.send(live -> request.apply(live, seat.orElseThrow())))
                .enabledIf(seat.isPresent());
    }
}
