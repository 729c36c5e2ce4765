package gomoku.engine.game;

import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.game.Budgets;
import gomoku.api.game.Proposal;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.engine.time.ClockState;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the game's questions to its AIs, and brings their answers back to the loop. */
final class AiDispatcher {
    private final GameModel model;
    private final AiSeats aiSeats;
    private final Proposals proposals;
    private final Consumer<LoopTask> loop;
    private final BookExits bookExits;
    private final Map<Seat, Task> tasks = new EnumMap<>(Seat.class);
    private Optional<Thought> thought = Optional.empty();

    private enum Job {
        DECIDE,
        CONSIDER_DRAW,
        PONDER
    }

    /** What an AI should be doing. Only the task that a seat has now may answer. */
    private record Task(Job job, AiSession session, long token) {}

    AiDispatcher(GameModel model, AiSeats aiSeats, Proposals proposals, BookExits bookExits, Consumer<LoopTask> loop) {
        this.model = model;
        this.aiSeats = aiSeats;
        this.proposals = proposals;
        this.loop = loop;
        this.bookExits = bookExits;
    }

    Optional<Thought> thought() {
        return thought;
    }

    void forgetThought() {
        thought = Optional.empty();
    }

    /** Stops whatever is no longer wanted, and starts what is. */
    void dispatch(boolean isPlaying) {
        boolean isOutdated = tasks.entrySet().stream()
                .anyMatch(task -> task.getValue().token() == model.keeper().token()
                        && task.getValue().job() == Job.DECIDE
                        && !wanted(task.getKey(), isPlaying).equals(Optional.of(task.getValue())));
        if (isOutdated || (!isPlaying && hasTask(Job.PONDER))) {
            model.keeper().revoke();
        }
        for (Seat seat : Seat.values()) {
            Optional<Task> task = wanted(seat, isPlaying);
            if (task.isEmpty()) {
                tasks.remove(seat);
            } else if (!task.get().equals(tasks.get(seat))) {
                model.keeper().attend(start(seat, task.get()));
                tasks.put(seat, task.get());
            }
        }
    }

    private boolean hasTask(Job job) {
        return tasks.values().stream().anyMatch(task -> task.job() == job);
    }

    private Optional<Task> wanted(Seat seat, boolean isPlaying) {
        return aiSeats.session(seat)
                .flatMap(session -> model.decision()
                        .flatMap(due -> job(seat, due, isPlaying))
                        .map(job -> new Task(job, session, model.keeper().token())));
    }

    private Optional<Job> job(Seat seat, Decision due, boolean isPlaying) {
        if (drawOfferTo(seat).isPresent()) {
            return Optional.of(Job.CONSIDER_DRAW);
        }
        if (!isPlaying) {
            return Optional.empty();
        }
        if (due.seat() == seat) {
            return Optional.of(Job.DECIDE);
        }
        return model.settings().aiOptions(seat).ponder() && due.isOrdinary()
                ? Optional.of(Job.PONDER)
                : Optional.empty();
    }

    private Thinking<?> start(Seat seat, Task task) {
        Referee referee = model.tracker().referee().value();
        ClockState clocks = model.keeper().read();
        Budget budget = Budgets.forMove(
                model.settings(), clocks.timeLeft(seat), clocks.clocks().of(seat));
        AiSession session = task.session();
        if (task.job() == Job.DECIDE) {
            // A player that reports nothing would seem to be in its book still.
            thought = thought.filter(last -> last.book().isEmpty());
        }
        return switch (task.job()) {
            case DECIDE ->
                whenAnswered(
                        seat,
                        task,
                        session.decide(referee, model.state(), budget, relay(seat, task)),
                        (action, at) -> play(seat, action, at));
            case CONSIDER_DRAW ->
                whenAnswered(
                        seat,
                        task,
                        session.considerDraw(referee, model.state(), seat, Budgets.forDrawOffer(budget)),
                        (accept, at) -> drawOfferTo(seat).flatMap(offer -> proposals.answer(seat, offer, accept, at)));
            case PONDER -> session.ponder(referee, model.state(), seat);
        };
    }

    private Optional<Text> play(Seat seat, Action action, Duration at) {
        boolean isOrdinary = model.decision().filter(Decision::isOrdinary).isPresent();
        Optional<Text> refusal = model.play(seat, action, at);
        if (refusal.isEmpty() && isOrdinary) {
            bookExits.noteMove(seat, aiSeats.exhaustedBook(seat));
        }
        return refusal;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An answer never completes exceptionally, and posting cannot fail.
    private <T> Thinking<T> whenAnswered(
            Seat seat, Task task, Thinking<T> thinking, BiFunction<T, Duration, Optional<Text>> use) {
        thinking.answer()
                .thenAccept(answer -> loop.accept(at -> {
                    if (!isCurrent(seat, task)) {
                        return Optional.of(Refusals.OUTDATED);
                    }
                    Optional<Text> problem =
                            answer.isAccepted() ? use.apply(answer.value(), at) : Optional.of(answer.refusalText());
                    tasks.remove(seat);
                    // A session that is closed was removed or replaced, which is not the AI's failure.
                    if (problem.isPresent() && task.session().isOpen()) {
                        aiSeats.fail(seat, problem.get());
                    }
                    return Optional.empty();
                }));
        return thinking;
    }

    /** However fast an AI reports, at most one of its thoughts waits in the loop's queue. */
    private Consumer<Thought> relay(Seat seat, Task task) {
        AtomicReference<@Nullable Thought> latest = new AtomicReference<>();
        return reported -> {
            if (reported.rank() == 1 && latest.getAndSet(reported) == null) {
                loop.accept(at -> {
                    Optional<Thought> newest = Optional.ofNullable(latest.getAndSet(null));
                    if (!isCurrent(seat, task)) {
                        return Optional.of(Refusals.OUTDATED);
                    }
                    thought = newest;
                    return Optional.empty();
                });
            }
        };
    }

    private boolean isCurrent(Seat seat, Task task) {
        return task.equals(tasks.get(seat)) && task.token() == model.keeper().token();
    }

    private Optional<Proposal> drawOfferTo(Seat seat) {
        return proposals.proposal().filter(offer -> offer.kind() == Proposal.Kind.DRAW && offer.from() != seat);
    }
}
