package gomoku.engine.store;

import gomoku.api.text.Text;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Reports each spell in which something cannot be written: once when it begins, and once when it is over. */
final class Outage {
    private final Home home;
    private final AtomicBoolean isOn = new AtomicBoolean();

    Outage(Home home) {
        this.home = home;
    }

    void begin(IOException failure) {
        if (!isOn.getAndSet(true)) {
            home.cannotWrite(failure);
        }
    }

    void end() {
        if (isOn.getAndSet(false)) {
            home.inform(Text.of("Saving in {0} works again.", home.folder()));
        }
    }
}
