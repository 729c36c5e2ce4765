package gomoku.engine.time;

import gomoku.api.clock.Clocks;
import gomoku.api.clock.TimeControl;
import java.time.Duration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The one undo/timer service. Each game gets a keeper of its own, and all share the time and the alarm thread. */
@Component
public final class SharedUndoTimer implements UndoTimer {
    private final Ticker ticker;

    @Activate
    public SharedUndoTimer(@Reference Ticker ticker) {
        this.ticker = ticker;
    }

    @Override
    public Duration now() {
        return ticker.now();
    }

    @Override
    public TurnKeeper keep(TimeControl control, Clocks clocks, Runnable alarm) {
        return new DefaultTurnKeeper(ClockState.set(ticker, control, clocks), alarm);
    }
}
