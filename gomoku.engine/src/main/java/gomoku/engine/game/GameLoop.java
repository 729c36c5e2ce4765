package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.board.Outcome;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.engine.catalog.Guard;
import gomoku.engine.store.Journal;
import gomoku.support.Listeners;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A game's one thread. Requests are timestamped, queued and run in order, and each change is published. */
final class GameLoop implements Game {
    private static final Text THE_GAME = Text.of("The game");

    private final GameContext context;
    private final ExecutorService thread = Threads.serial("gomoku-game");
    private final Listeners<Consumer<Snapshot>> listeners = new Listeners<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Subscription plugins;

    // Let go of on closing, since whoever keeps a closed game must not keep its plug-ins.
    private @Nullable GameController controller;
    private volatile Snapshot snapshot;

    GameLoop(GameContext context, RefereeTracker tracker, Journal journal) {
        this.context = context;
        // Nothing can be queued until the game is complete, although its AIs and its clock start here.
        synchronized (this) {
            Runnable alarm = () -> post(at -> Optional.of(Refusals.OVER));
            GameController first =
                    new GameController(new GameModel(tracker, context, journal, alarm), context, this::post);
            controller = first;
            plugins = context.catalog().subscribe(this::reviewPlugins);
            first.reviewPlugins();
            thread.execute(() -> first.publishEvents(firstSnapshot()));
            snapshot = first.settle(context.ticker().now());
        }
    }

    @Override
    public Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public Subscription subscribe(Consumer<Snapshot> listener) {
        AtomicBoolean isInitialised = new AtomicBoolean();
        AtomicReference<@Nullable Consumer<Snapshot>> target = new AtomicReference<>(listener);
        Consumer<Snapshot> forward = news -> {
            isInitialised.set(true);
            Optional.ofNullable(target.get()).ifPresent(found -> found.accept(news));
        };
        Subscription subscription = listeners.add(forward);
        Runnable sendInitial = () -> {
            if (!isInitialised.get()) {
                Guard.run(() -> forward.accept(snapshot));
            }
        };
        if (!enqueue(sendInitial)) {
            sendInitial.run();
        }
        return () -> {
            target.set(null);
            subscription.close();
        };
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> act(Seat seat, long token, Action action) {
        return ask((game, at) -> game.act(seat, token, action, at));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> takeBack(Seat seat) {
        return ask((game, at) -> game.proposals().takeBack(seat));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> redo() {
        return ask((game, at) -> game.redo());
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> pause() {
        return ask((game, at) -> game.setPaused(true));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> resume() {
        return ask((game, at) -> game.setPaused(false));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> resign(Seat seat) {
        return ask((game, at) -> game.proposals().resign(seat, at));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> offerDraw(Seat seat) {
        return ask((game, at) -> game.offerDraw(seat, at));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> offerRematch(Seat seat) {
        return ask((game, at) -> game.proposals().offerRematch(seat, at));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> answer(Seat seat, Proposal proposal, boolean accept) {
        return ask((game, at) -> snapshot.settings().isHuman(seat)
                ? game.proposals().answer(seat, proposal, accept, at)
                : Optional.of(Refusals.COMPUTERS_SEAT));
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> change(UnaryOperator<GameSettings.Builder> change) {
        return ask((game, at) -> game.change(change));
    }

    @Override
    public Optional<String> objectionTo(String ruleId) {
        Snapshot now = snapshot;
        return context.objection(
                        now.record(), now.settings().toBuilder().rule(ruleId).build())
                .map(Text::toString);
    }

    @Override
    public CompletableFuture<Ruling<Snapshot>> adjudicate(Outcome outcome) {
        return ask((game, at) -> game.adjudicate(outcome, at));
    }

    @Override
    public void shelve() {
        close(true);
    }

    @Override
    public void close() {
        close(false);
    }

    boolean isClosing() {
        return thread.isShutdown();
    }

    /** Completes when the journal has been let go of. */
    CompletableFuture<Boolean> closed() {
        return closed;
    }

    private synchronized void close(boolean shelve) {
        plugins.close();
        enqueue(() -> {
            GameController last = controller;
            controller = null;
            listeners.clear();
            if (last != null) {
                Guard.run(() -> last.close(shelve));
            }
            closed.complete(true);
        });
        thread.shutdown();
    }

    /** Waits for the constructor, which holds the lock. */
    private synchronized Snapshot firstSnapshot() {
        return snapshot;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for the answer.
    private void reviewPlugins() {
        ask((game, at) -> game.reviewPlugins());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for the answer.
    private void post(LoopTask request) {
        ask((game, at) -> request.run(at));
    }

    private CompletableFuture<Ruling<Snapshot>> ask(BiFunction<GameController, Duration, Optional<Text>> request) {
        Duration at = context.ticker().now();
        CompletableFuture<Ruling<Snapshot>> answer = new CompletableFuture<>();
        Runnable task = () -> answer.complete(
                Guard.<Ruling<Snapshot>>call(THE_GAME, () -> run(request, at)).flatMap(ruling -> ruling));
        return enqueue(task) ? answer : CompletableFuture.completedFuture(Ruling.refused(Refusals.CLOSED));
    }

    private Ruling<Snapshot> run(BiFunction<GameController, Duration, Optional<Text>> request, Duration at) {
        GameController game = Objects.requireNonNull(controller);
        // Whatever arrives after a flag has fallen finds the game over, even if the alarm is still on its way.
        if (game.checkFlag(at)) {
            publish(game, at);
        }
        Optional<Text> refusal = request.apply(game, at);
        return refusal.isPresent() ? Ruling.refused(refusal.get()) : Ruling.accepted(publish(game, at));
    }

    private Snapshot publish(GameController game, Duration at) {
        Snapshot next = game.settle(at);
        snapshot = next;
        listeners.tell(listener -> listener.accept(next));
        game.publishEvents(next);
        return next;
    }

    private synchronized boolean enqueue(Runnable task) {
        if (!thread.isShutdown()) {
            thread.execute(task);
        }
        return !thread.isShutdown();
    }
}
