package gomoku.ui.swt.play;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.ui.Scene;
import gomoku.api.ui.UiThread;
import gomoku.support.Listeners;
import gomoku.support.ui.Coalescer;
import gomoku.support.ui.MessageStack;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The user's game, the game on the board, which may be another, and how far back in it the user is looking. */
public final class GameSession implements AutoCloseable {
    private record Followed(Game game, String title, Subscription subscription) {}

    private static final int LATEST = Integer.MAX_VALUE;

    private final UiThread ui;
    private final MessageStack messages;
    private final Coalescer refresher;
    private final Listeners<Runnable> listeners = new Listeners<>();
    // Snapshots may be skipped, but what one of them had to say must not be.
    private final AtomicReference<String> notice = new AtomicReference<>("");
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private @Nullable Followed own;
    private @Nullable Followed watched;
    private @Nullable Snapshot snapshot;
    private List<GameStep> steps = List.of();
    private int cursor = LATEST;
    private long uses;
    private int unanswered;
    private Consumer<Runnable> askBeforeForfeit = Runnable::run;

    public GameSession(UiThread ui, MessageStack messages) {
        this.ui = ui;
        this.messages = messages;
        refresher = new Coalescer(ui, this::refresh);
    }

    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public Optional<Game> game() {
        return Optional.ofNullable(own).map(Followed::game);
    }

    /** The game on the board, as it was last drawn. */
    public Optional<Snapshot> snapshot() {
        return Optional.ofNullable(snapshot);
    }

    /** The same, but only if it is the user's own game, in which the user can act. */
    public Optional<Snapshot> ownSnapshot() {
        return snapshot().filter(shown -> watched == null);
    }

    public Optional<String> watchedTitle() {
        return Optional.ofNullable(watched).map(Followed::title);
    }

    /** The user's game, if it is played over the network. */
    public Optional<NetworkGame> networkGame() {
        return game().filter(NetworkGame.class::isInstance).map(NetworkGame.class::cast);
    }

    /** Sets the way to ask the user whether a step that forfeits a network game should be taken. */
    public void askBeforeForfeit(Consumer<Runnable> question) {
        askBeforeForfeit = question;
    }

    /** Takes a step that leads to another game. If that would lose a network game, the user is asked first. */
    public void leaving(Runnable step) {
        boolean forfeits = networkGame()
                .filter(NetworkGame::barsAdvice)
                .map(Game::snapshot)
                .filter(now -> now.state().actionCount() > 0 || now.status() != Snapshot.Status.WAITING)
                .isPresent();
        if (forfeits) {
            askBeforeForfeit.accept(step);
        } else {
            step.run();
        }
    }

    /** Grows each time the user changes games, or asks something of one. */
    long uses() {
        return uses;
    }

    /** Makes this the user's game. The one before moves to the recent games. */
    public void play(Game game) {
        uses++;
        unanswered = 0;
        waiting.clear();
        if (own != null) {
            own.subscription().close();
            own.game().shelve();
        }
        own = new Followed(game, "", game.subscribe(next -> {
            next.notice().ifPresent(notice::set);
            refresher.request();
        }));
        messages.clearPassing();
        show(null);
    }

    public Subscription watch(Game other, String title) {
        Followed followed = new Followed(other, title, other.subscribe(next -> refresher.request()));
        show(followed);
        // The handle holds no game, so keeping it keeps nothing in memory.
        Subscription mine = followed.subscription();
        return () -> ui.execute(() -> {
            if (watched != null && watched.subscription().equals(mine)) {
                stopWatching();
            }
        });
    }

    public void stopWatching() {
        show(null);
    }

    private void show(@Nullable Followed other) {
        if (watched != null) {
            watched.subscription().close();
        }
        watched = other;
        cursor = LATEST;
        snapshot = null;
        refresh();
    }

    /** Asks something of the user's game, and shows the reason if it is refused. */
    public void send(Function<Game, CompletableFuture<Ruling<Snapshot>>> request) {
        uses++;
        messages.clearPassing();
        game().ifPresent(game -> {
            lookAt(LATEST);
            CompletableFuture<Ruling<Snapshot>> asked = request.apply(game);
            unanswered++;
            var unused = asked.thenAcceptAsync(answer -> report(game, answer), ui);
        });
    }

    /** Takes a step once the game has answered all that was asked before, and its latest snapshot is on the board. */
    public void whenCaughtUp(Runnable step) {
        waiting.add(step);
        runWaiting();
    }

    private void runWaiting() {
        while (unanswered == 0 && !waiting.isEmpty()) {
            Runnable step = waiting.remove();
            refresh();
            step.run();
        }
    }

    /** Answers the decision that this snapshot showed. The game drops the answer if it has moved on. */
    public void act(Snapshot seen, Action action) {
        seen.personToAct().ifPresent(seat -> send(game -> game.act(seat, seen.token(), action)));
    }

    private void report(Game asked, Ruling<Snapshot> answer) {
        if (answer.isRefused()) {
            messages.refuse(answer.refusal());
        }
        if (game().equals(Optional.of(asked))) {
            unanswered--;
            runWaiting();
        }
    }

    public List<GameStep> steps() {
        return steps;
    }

    /** The index of the step on the board. */
    public int cursor() {
        return Math.min(cursor, steps.size() - 1);
    }

    public Optional<GameStep> step() {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(cursor()));
    }

    /** The step on the board. Only the latest has an outcome, fouls and a decision for the user. */
    public Optional<Scene> scene() {
        return snapshot()
                .flatMap(game -> step().map(step -> {
                    Scene.Builder scene = Scene.builder(game.settings().ruleId(), step.state())
                            .marks(step.marks());
                    if (!isLookingBack()) {
                        scene.outcome(game.outcome())
                                .forbidden(game.forbidden())
                                .decision(game.decision()
                                        .filter(due -> watched == null
                                                && game.personToAct().isPresent()));
                    }
                    return scene.build();
                }));
    }

    public boolean isLookingBack() {
        return cursor != LATEST;
    }

    /** Shows an earlier step. From the last one on, the board follows the game again. */
    public void lookAt(int index) {
        int wanted = Math.max(0, index) >= steps.size() - 1 ? LATEST : Math.max(0, index);
        if (wanted != cursor) {
            cursor = wanted;
            listeners.tell(Runnable::run);
        }
    }

    public void lookAtLatest() {
        lookAt(LATEST);
    }

    private void refresh() {
        Snapshot before = snapshot;
        Followed shown = watched == null ? own : watched;
        Snapshot now = shown == null ? null : shown.game().snapshot();
        if (now == null) {
            steps = List.of();
        } else if (before == null
                || before.token() != now.token()
                || !before.state().equals(now.state())) {
            steps = GameStep.allOf(now);
        }
        snapshot = now;
        if (cursor >= steps.size() - 1) {
            cursor = LATEST;
        }
        String news = notice.getAndSet("");
        if (!news.isEmpty()) {
            messages.inform(news);
        }
        listeners.tell(Runnable::run);
    }

    /** Leaves the user's game to be offered back at the next start. */
    @Override
    public void close() {
        if (watched != null) {
            watched.subscription().close();
        }
        if (own != null) {
            own.subscription().close();
            own.game().close();
        }
    }
}
