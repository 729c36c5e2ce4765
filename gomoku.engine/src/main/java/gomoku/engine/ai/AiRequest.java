package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.Thinking;
import gomoku.api.text.Text;
import gomoku.engine.time.Ticker;
import gomoku.support.guard.Guard;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One request on its way to a player and back. Once answered, it holds nothing of any plug-in. */
final class AiRequest<T> implements Thinking<T> {
    /** What the player is asked to do. */
    interface Work<T> {
        Ruling<T> ask(AiPlayer player, AiTurn turn) throws Exception;
    }

    private final Guard guard;
    private final Escalation escalation;
    private final CompletableFuture<Ruling<T>> answer = new CompletableFuture<>();
    private @Nullable AiTurn turn;
    private @Nullable Work<T> work;
    private Subscription overdue = () -> {};
    private boolean isRunning;

    AiRequest(Guard guard, Escalation escalation) {
        this.guard = guard;
        this.escalation = escalation;
    }

    synchronized void pose(AiTurn about, Work<T> task) {
        turn = about;
        work = task;
    }

    synchronized void stopAfter(Duration delay, Ticker ticker) {
        overdue = ticker.after(delay, this::stop);
    }

    @Override
    public CompletableFuture<Ruling<T>> answer() {
        return answer;
    }

    @Override
    public synchronized void stop() {
        if (turn != null) {
            turn.stop();
            if (isRunning) {
                escalation.begin();
            }
        }
    }

    /** Runs on the player's thread. {@code done} runs before anyone hears the answer, and so before the next request. */
    void putTo(AiPlayer player, Runnable done) {
        AiTurn about;
        Work<T> task;
        synchronized (this) {
            if (turn == null || work == null) {
                return;
            }
            about = turn;
            task = work;
            isRunning = true;
            escalation.enter();
            if (about.isStopped()) {
                escalation.begin();
            }
        }
        Ruling<T> result =
                guard.<Ruling<T>>callUntimed(() -> task.ask(player, about)).flatMap(given -> given);
        synchronized (this) {
            isRunning = false;
            escalation.leave();
        }
        done.run();
        complete(result);
    }

    /** The refusal comes first, or a player that stops promptly would get its half-finished answer in. */
    void withdraw(Text reason) {
        answer.complete(Ruling.refused(reason));
        stop();
        refuse(reason);
    }

    void refuse(Text reason) {
        complete(Ruling.refused(reason));
    }

    private void complete(Ruling<T> result) {
        synchronized (this) {
            if (turn != null) {
                turn.end();
            }
            turn = null;
            work = null;
            overdue.close();
        }
        answer.complete(result);
    }
}
