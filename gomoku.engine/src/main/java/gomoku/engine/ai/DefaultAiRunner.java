package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.time.Ticker;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Opens sessions with computer players, and ends each one when its provider leaves or is set aside. */
@Component(service = AiRunner.class)
public final class DefaultAiRunner implements AiRunner, AutoCloseable {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(2);

    private final InstalledServices installed;
    private final Ticker ticker;
    private final Set<DefaultAiSession> sessions = ConcurrentHashMap.newKeySet();
    private final Subscription changes;

    @Activate
    public DefaultAiRunner(@Reference InstalledServices installed, @Reference Ticker ticker) {
        this.installed = installed;
        this.ticker = ticker;
        changes = installed.subscribe(() -> sessions.forEach(DefaultAiSession::closeIfRevoked));
    }

    @Override
    public Ruling<AiSession> open(String aiId, AiOptions options) {
        return installed.ais().findUsable(aiId).flatMap(ai -> {
            DefaultAiSession session = new DefaultAiSession(installed, ai, ticker);
            sessions.add(session);
            session.start(options, () -> sessions.remove(session));
            // The provider may have left since it was found.
            session.closeIfRevoked();
            return Ruling.accepted(session);
        });
    }

    /** Gives the players a moment to end their processes before the program ends. */
    @Deactivate
    @Override
    public void close() {
        changes.close();
        sessions.forEach(DefaultAiSession::close);
        Threads.await(sessions.stream().map(DefaultAiSession::ended).toList(), TIME_TO_CLOSE);
    }
}
