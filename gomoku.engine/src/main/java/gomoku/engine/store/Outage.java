package gomoku.engine.store;

import gomoku.api.app.Notices;
import gomoku.api.text.Text;
import gomoku.support.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reports each spell in which the home folder cannot be written: once when it begins, and once when it is over. */
final class Outage {
    enum Victim {
        GAMES,
        SETTINGS
    }

    private final Path folder;
    private final Notices notices;
    private final Set<Victim> failing = EnumSet.noneOf(Victim.class);
    private final List<Text> warnings = new ArrayList<>();

    /** Whether nothing has been written since the last warning, which then covers any further failure. */
    private boolean isReported;

    Outage(Path folder, Notices notices) {
        this.folder = folder;
        this.notices = notices;
    }

    synchronized void failed(Victim victim, IOException failure) {
        if (failing.add(victim) && !isReported) {
            isReported = true;
            Text warning = Text.of(
                    "Games and settings cannot be saved in {0}: {1}. Play goes on, and saving resumes if that is put right.",
                    folder, FileErrors.cause(failure));
            warnings.add(warning);
            notices.warn(warning);
        }
    }

    /** Settings are tried again only when one changes, so the spell does not wait for them. */
    synchronized void succeeded(Victim victim) {
        isReported = false;
        if (failing.remove(victim) && !failing.contains(Victim.GAMES)) {
            failing.clear();
            warnings.forEach(notices::withdraw);
            warnings.clear();
            notices.inform(Text.of("Saving in {0} works again.", folder).toString());
        }
    }
}
