package gomoku.engine.time;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.app.Notices;
import gomoku.api.clock.Clocks;
import gomoku.api.record.GameRecord;
import gomoku.api.text.Text;
import gomoku.api.timer.TimedTurn;
import gomoku.api.timer.TurnEvent;
import gomoku.api.timer.UndoTimer;
import gomoku.engine.catalog.ServiceChain;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The undo/timer service that every consumer is bound to. It keeps the listeners, and has a {@link ServiceChain} do the sums. */
@Component(
        service = {UndoTimer.class, SharedUndoTimer.class},
        immediate = true,
        property = {ServiceChain.BUILT_IN, ServiceChain.FIRST})
public final class SharedUndoTimer implements UndoTimer {
    /** Beyond any game, and far from an overflow. */
    private static final Duration LONGEST = Duration.ofDays(10_000);

    private final ServiceChain<UndoTimer> chain;
    private final Notices notices;
    private final Listeners<Consumer<TurnEvent>> listeners = new Listeners<>();

    @Activate
    public SharedUndoTimer(@Reference Notices notices) {
        chain = new ServiceChain<>(new UndoTimer() {}, Text.of("undo/timer service"), true, notices, () -> {});
        this.notices = notices;
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC, target = ServiceChain.SUPPLIED, updated = "addSupplied")
    public void addSupplied(UndoTimer service, Map<String, ?> properties) {
        chain.put(service, properties);
    }

    public void removeSupplied(Map<String, ?> properties) {
        chain.remove(properties);
    }

    @Override
    public Duration allowance(TimedTurn turn) {
        return chain.call(service -> storable(service.allowance(turn)));
    }

    @Override
    public Clocks charge(TimedTurn turn, Duration spent, boolean handsOver) {
        return chain.call(service -> storable(service.charge(turn, spent, handsOver)));
    }

    @Override
    public Ruling<Clocks> takeBack(TimedTurn turn, GameRecord target) {
        return chain.call(service -> service.takeBack(turn, target).map(SharedUndoTimer::storable));
    }

    @Override
    public Ruling<Clocks> redo(TimedTurn turn, GameRecord target) {
        return chain.call(service -> service.redo(turn, target).map(SharedUndoTimer::storable));
    }

    @Override
    public Subscription subscribe(Consumer<TurnEvent> listener) {
        return listeners.add(GuardedListener.of(listener, notices::warn));
    }

    void publish(TurnEvent event) {
        listeners.tell(listener -> listener.accept(event));
    }

    private static Clocks storable(Clocks clocks) {
        return new Clocks(storable(clocks.first()), storable(clocks.second()));
    }

    /** Files hold whole milliseconds, from zero up. */
    private static Duration storable(Duration time) {
        return time.compareTo(LONGEST) > 0
                ? LONGEST
                : ClockState.atLeastZero(time).truncatedTo(ChronoUnit.MILLIS);
    }
}
