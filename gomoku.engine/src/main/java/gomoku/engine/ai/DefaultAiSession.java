package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.clock.Durations;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.catalog.Registration;
import gomoku.engine.time.Ticker;
import gomoku.support.Threads;
import gomoku.support.guard.CallStack;
import gomoku.support.guard.Guard;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One computer player on a thread of its own, and the requests that wait for it. */
final class DefaultAiSession implements AiSession {
    private static final Duration TIME_TO_START = Duration.ofSeconds(60);
    private static final Duration OVERDUE_AFTER = Duration.ofSeconds(15);
    private static final Budget UNTIL_STOPPED = Budget.of(Duration.ofHours(1));

    private final InstalledServices installed;
    private final Ticker ticker;
    private final Text name;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Deque<AiRequest<?>> unanswered = new ArrayDeque<>();
    private final Escalation escalation;

    private final Guard guard;
    private final PlayerRules rules;
    private final SeatBook book;

    // Let go of on closing, since whoever keeps a closed session must not keep the plug-in.
    private @Nullable Registration<AiProvider> provider;
    private @Nullable AiPlayer unclosed;
    private Text whyClosed = Text.verbatim("");
    private boolean isStarting = true;

    DefaultAiSession(InstalledServices installed, Registration<AiProvider> provider, Ticker ticker, SeatBook book) {
        this.installed = installed;
        this.provider = provider;
        this.ticker = ticker;
        this.book = book;
        name = provider.name();
        guard = provider.guard();
        rules = new PlayerRules(installed);
        escalation = new Escalation(ticker, this::abandon);
    }

    synchronized void start(AiOptions options, Runnable afterwards) {
        AiProvider factory = Objects.requireNonNull(provider).service();
        Runnable end = () -> {
            afterwards.run();
            ended.complete(true);
        };
        Runnable life = () -> {
            try {
                live(factory, options);
            } finally {
                end.run();
            }
        };
        Consumer<Text> rescue = reason -> {
            // Another plug-in has hung this thread, which is no fault of the player's.
            escalation.disarm();
            close(reason);
            closePlayer();
            end.run();
        };
        Threads.start("gomoku-ai-" + provider.id(), () -> CallStack.runExpendable(life, rescue));
    }

    @Override
    public Thinking<Action> decide(Referee referee, GameState state, Budget budget, Consumer<Thought> thoughts) {
        Optional<Decision> due = referee.decision(state);
        Seat seat = due.map(Decision::seat).orElse(Seat.FIRST);
        return ask(referee, state, due, seat, budget, thoughts, (player, turn) -> {
            Optional<Action> known = book.answer(turn);
            return known.isPresent() ? Ruling.accepted(known.get()) : CheckedAnswers.decide(name, player, turn, rules);
        });
    }

    @Override
    public Thinking<Boolean> considerDraw(Referee referee, GameState state, Seat seat, Budget budget) {
        AiRequest.Work<Boolean> work = (player, turn) -> Ruling.accepted(player.acceptsDraw(turn));
        return ask(referee, state, referee.decision(state), seat, budget, thought -> {}, work);
    }

    @Override
    public Thinking<Boolean> ponder(Referee referee, GameState state, Seat seat) {
        return ask(referee, state, referee.decision(state), seat, UNTIL_STOPPED, thought -> {}, (player, turn) -> {
            player.ponder(turn);
            return Ruling.accepted(true);
        });
    }

    @Override
    public synchronized boolean isOpen() {
        return provider != null
                && installed.ais().holds(provider)
                && provider.quarantine().isEmpty();
    }

    @Override
    public void close() {
        close(Text.of("{0} was closed before it answered.", name));
    }

    void closeIfRevoked() {
        if (!isOpen()) {
            close(quarantine().orElse(Text.of("{0} was removed.", name)));
        }
    }

    CompletableFuture<Boolean> ended() {
        return ended;
    }

    private <T> Thinking<T> ask(
            Referee referee,
            GameState state,
            Optional<Decision> due,
            Seat seat,
            Budget budget,
            Consumer<Thought> thoughts,
            AiRequest.Work<T> work) {
        AiRequest<T> request = new AiRequest<>(guard, escalation);
        if (due.isEmpty()) {
            request.refuse(Text.of("The game is already over."));
            return request;
        }
        request.pose(new AiTurn(referee, this::lend, state, due.get(), seat, budget, thoughts, ticker), work);
        request.stopAfter(budget.limit().plus(OVERDUE_AFTER), ticker);
        List<AiRequest<?>> earlier;
        synchronized (this) {
            if (provider == null) {
                request.refuse(whyClosed);
                return request;
            }
            earlier = List.copyOf(unanswered);
            unanswered.add(request);
            notifyAll();
        }
        earlier.forEach(AiRequest::stop);
        return request;
    }

    private RuleSet lend(RuleSet ruleSet) {
        Registration<AiProvider> borrower;
        synchronized (this) {
            borrower = provider;
        }
        return borrower == null
                ? ruleSet
                : rules.lend(ruleSet, borrower.service().getClass());
    }

    private void live(AiProvider factory, AiOptions options) {
        Subscription deadline = ticker.after(
                TIME_TO_START, () -> quarantine(Text.of("did not start within {0}", Durations.format(TIME_TO_START))));
        escalation.enter();
        Ruling<AiPlayer> player = started(() -> guard.callUntimed(() -> keep(factory.create(options))));
        escalation.leave();
        deadline.close();
        while (answerNext(player)) {
            // Each round has a stack frame of its own, so that a waiting thread holds no old request.
        }
        closePlayer();
    }

    private synchronized AiPlayer keep(AiPlayer player) {
        unclosed = player;
        return player;
    }

    private void closePlayer() {
        AiPlayer player;
        synchronized (this) {
            player = unclosed;
            unclosed = null;
        }
        if (player != null) {
            Guard.run(player::close);
        }
    }

    private Ruling<AiPlayer> started(Supplier<Ruling<AiPlayer>> creation) {
        Ruling<AiPlayer> player = isOpen() ? creation.get() : Ruling.refused(Text.of("{0} was closed.", name));
        synchronized (this) {
            isStarting = false;
        }
        return player;
    }

    private boolean answerNext(Ruling<AiPlayer> player) {
        AiRequest<?> request;
        boolean isOvertaken;
        synchronized (this) {
            while (provider != null && unanswered.isEmpty()) {
                try {
                    wait();
                } catch (InterruptedException meantForAnEarlierQuestion) {
                    // Only closing ends this thread.
                }
            }
            if (provider == null) {
                return false;
            }
            request = unanswered.getFirst();
            isOvertaken = unanswered.size() > 1;
        }
        if (player.isRefused()) {
            request.refuse(player.refusalText());
        } else if (isOvertaken) {
            request.refuse(Text.of("A later question to {0} took the place of this one.", name));
        } else {
            request.putTo(player.value(), () -> forget(request));
        }
        forget(request);
        return true;
    }

    private synchronized void forget(AiRequest<?> request) {
        unanswered.remove(request);
    }

    private void abandon() {
        if (rules.areSetAside()) {
            close();
            ended.complete(false);
        } else {
            quarantine(Text.of("did not stop when told to"));
        }
    }

    private void quarantine(Text offence) {
        Text reason = Text.of("{0} {1}, and is set aside until it is reloaded.", name, offence);
        guard.setAside(reason);
        close(reason);
        ended.complete(false);
    }

    private synchronized Optional<Text> quarantine() {
        return Optional.ofNullable(provider).flatMap(Registration::quarantine);
    }

    private void close(Text reason) {
        List<AiRequest<?>> dropped;
        synchronized (this) {
            if (provider == null) {
                return;
            }
            provider = null;
            whyClosed = reason;
            dropped = List.copyOf(unanswered);
            unanswered.clear();
            if (isStarting) {
                escalation.begin();
            }
            notifyAll();
        }
        dropped.forEach(request -> request.withdraw(reason));
    }
}
