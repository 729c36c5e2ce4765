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
import gomoku.engine.store.Journal;
import gomoku.support.Listeners;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedListener;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
    private final LoopThread thread = new LoopThread();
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
        AtomicReference<@Nullable Consumer<Snapshot>> target =
                new AtomicReference<>(GuardedListener.of(listener, context.notices()::warn));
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
    public void noteHint() {
        var unused = ask((game, at) -> game.noteHint());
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
        return thread.isShutDown();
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
        thread.shutDown();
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
        Request task = new Request(request, context.ticker().now());
        return enqueue(task) ? task.answer : CompletableFuture.completedFuture(Ruling.refused(Refusals.CLOSED));
    }

    private Snapshot publish(GameController game, Duration at) {
        Snapshot next = game.settle(at);
        snapshot = next;
        listeners.tell(listener -> listener.accept(next));
        game.publishEvents(next);
        return next;
    }

    private synchronized boolean enqueue(Runnable task) {
        return thread.execute(task);
    }

    /** It is run again if a plug-in hangs it, and then goes on without that plug-in from where it was. */
    private final class Request implements Runnable {
        private final BiFunction<GameController, Duration, Optional<Text>> step;
        private final Duration at;
        private final CompletableFuture<Ruling<Snapshot>> answer = new CompletableFuture<>();
        private boolean wasBegun;
        private boolean wasApplied;

        Request(BiFunction<GameController, Duration, Optional<Text>> step, Duration at) {
            this.step = step;
            this.at = at;
        }

        @Override
        public void run() {
            answer.complete(
                    Guard.<Ruling<Snapshot>>attempt(THE_GAME, this::carryOut).flatMap(ruling -> ruling));
        }

        private Ruling<Snapshot> carryOut() {
            GameController game = Objects.requireNonNull(controller);
            if (wasBegun) {
                game.reviewPlugins();
                Snapshot reviewed = publish(game, at);
                if (wasApplied) {
                    return Ruling.accepted(reviewed);
                }
            }
            wasBegun = true;
            // Whatever arrives after a flag has fallen finds the game over, even if the alarm is still on its way.
            if (game.checkFlag(at)) {
                publish(game, at);
            }
            Optional<Text> refusal = step.apply(game, at);
            wasApplied = refusal.isEmpty();
            return wasApplied ? Ruling.accepted(publish(game, at)) : Ruling.refused(refusal.orElseThrow());
        }
    }
}
