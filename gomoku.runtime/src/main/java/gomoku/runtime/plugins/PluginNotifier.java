package gomoku.runtime.plugins;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.app.Notices;
import gomoku.api.text.Text;
import gomoku.runtime.plugins.PluginListing.Status;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the user, once, of each plug-in that comes, goes or fails. At the start only failures are news. */
final class PluginNotifier {
    private final Notices notices;
    private Map<PluginFile, PluginListing> known = Map.of();
    private boolean started;

    PluginNotifier(Notices notices) {
        this.notices = notices;
    }

    void announce(Map<PluginFile, PluginListing> now) {
        Set<Text> complaints =
                now.values().stream().map(PluginNotifier::complaint).collect(Collectors.toSet());
        known.values().stream()
                .filter(before -> before.error().isPresent())
                .map(PluginNotifier::complaint)
                .filter(complaint -> !complaints.contains(complaint))
                .forEach(notices::withdraw);
        now.forEach(this::announce);
        for (PluginListing before : known.values()) {
            boolean stillRuns = now.values().stream()
                    .anyMatch(jar -> jar.isRunning() && jar.bundle().equals(before.bundle()));
            if (before.isRunning() && !stillRuns) {
                notices.inform(tr("Plug-in {0} was unloaded.", before.name()));
            }
        }
        known = now;
        started = true;
    }

    private void announce(PluginFile jar, PluginListing now) {
        PluginListing before = known.get(jar);
        if (before != null
                && before.status() == now.status()
                && before.problem().equals(now.problem())) {
            return;
        }
        if (now.status() == Status.SUPERSEDED) {
            if (started && before == null) {
                notices.warn(complaint(now));
            }
        } else if (now.error().isPresent()) {
            notices.warn(complaint(now));
        } else if (now.isRunning() && started) {
            notices.inform(readiness(now, jar));
        }
    }

    private static Text complaint(PluginListing jar) {
        return Text.of("Plug-in {0}", jar.complaint());
    }

    /** A bundle without a name of its own is known by what it brings, which says more than its symbolic name. */
    private static String readiness(PluginListing now, PluginFile jar) {
        String features = String.join(trc("list", ", "), now.providedNames());
        if (features.isEmpty()) {
            return tr("Plug-in {0} {1} is ready.", now.name(), jar.version());
        }
        return now.name().equals(jar.symbolicName())
                ? tr("A plug-in is ready: {0}.", features)
                : tr("Plug-in {0} {1} is ready: {2}.", now.name(), jar.version(), features);
    }
}
