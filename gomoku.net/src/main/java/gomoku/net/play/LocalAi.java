package gomoku.net.play;

import gomoku.api.Ruling;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.game.Budgets;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lets an AI fill this machine's seat. It is called on the game's thread, and never waits. */
public final class LocalAi implements AutoCloseable {

    private static final Duration LATENCY_MARGIN = Duration.ofMillis(300);

    private final NetworkGame game;
    private final BoardService boards;
    private final Supplier<Ruling<AiSession>> successor;
    private final Consumer<String> onFailure;
    private AiSession session;
    private Optional<Job> job = Optional.empty();
    private Runnable stop = () -> {};

    /** An answer to the proposal if there is one, and else a move. */
    private record Job(Seat seat, long token, Optional<Proposal> proposal) {}

    /** {@code successor} starts the same AI again, for when its bundle has been replaced. */
    public LocalAi(
            NetworkGame game,
            BoardService boards,
            AiSession session,
            Supplier<Ruling<AiSession>> successor,
            Consumer<String> onFailure) {
        this.successor = successor;
        this.game = game;
        this.boards = boards;
        this.session = session;
        this.onFailure = onFailure;
    }

    public synchronized void see(Snapshot now) {
        if (game.mayClaim()) {
            var unused = game.claim();
        }
        Optional<Job> wanted = game.ownSeat().flatMap(seat -> jobFor(seat, now));
        if (!wanted.equals(job)) {
            stop.run();
            job = wanted;
            wanted.ifPresent(next -> start(next, now));
        }
    }

    @Override
    public synchronized void close() {
        job = Optional.empty();
        session.close();
    }

    private static Optional<Job> jobFor(Seat seat, Snapshot now) {
        Optional<Proposal> asked = now.proposal().filter(proposal -> proposal.from() != seat);
        boolean isDue = now.status() == Snapshot.Status.PLAYING
                && now.decision().filter(due -> due.seat() == seat).isPresent();
        return asked.isPresent() || isDue ? Optional.of(new Job(seat, now.token(), asked)) : Optional.empty();
    }

    private void start(Job next, Snapshot now) {
        Seat seat = next.seat();
        GameSettings settings = now.settings();
        Ruling<Referee> referee = boards.referee(settings.ruleId(), settings.openingId(), settings.size());
        if (referee.isRefused()) {
            onFailure.accept(referee.refusal());
        } else if (next.proposal().isEmpty()) {
            await(
                    next,
                    session.decide(referee.value(), now.state(), budget(now, seat), thought -> {}),
                    action -> game.act(seat, next.token(), action));
        } else if (next.proposal().get().kind() == Proposal.Kind.DRAW) {
            await(
                    next,
                    session.considerDraw(referee.value(), now.state(), seat, Budgets.forDrawOffer(budget(now, seat))),
                    accept -> game.answer(seat, next.proposal().get(), accept));
        } else {
            var unused = game.answer(seat, next.proposal().get(), true);
        }
    }

    @SuppressWarnings("ReferenceEquality") // After a pause the same job comes again, and the stopped search is stale.
    private <T> void await(Job asked, Thinking<T> thinking, Function<T, CompletableFuture<Ruling<Snapshot>>> use) {
        stop = thinking::stop;
        var unused = thinking.answer().thenAccept(answer -> {
            synchronized (this) {
                if (job.orElse(null) != asked || (answer.isRefused() && handOver(asked))) {
                    return;
                }
            }
            if (answer.isRefused()) {
                onFailure.accept(answer.refusal());
            } else {
                var unusedReply = use.apply(answer.value());
            }
        });
    }

    /** Returns whether the AI has been replaced, and its new version has taken the job on. */
    private boolean handOver(Job unfinished) {
        if (session.isOpen()) {
            return false;
        }
        Ruling<AiSession> next = successor.get();
        if (next.isAccepted()) {
            session = next.value();
            start(unfinished, game.snapshot());
        }
        return next.isAccepted();
    }

    private static Budget budget(Snapshot now, Seat seat) {
        Optional<Duration> left =
                now.timeLeft(seat).map(time -> Collections.max(List.of(time.dividedBy(2), time.minus(LATENCY_MARGIN))));
        return Budgets.forMove(now.settings(), left, left.orElse(Duration.ZERO));
    }
}
