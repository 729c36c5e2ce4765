package gomoku.engine.ai;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.app.Notices;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.time.Ticker;
import gomoku.support.Threads;
import gomoku.support.play.SeatBooks;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** Opens sessions with computer players, and ends each one when its provider leaves or is set aside. */
@Component(service = {AiRunner.class, DefaultAiRunner.class})
public final class DefaultAiRunner implements AiRunner, AutoCloseable {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(2);

    private final InstalledServices installed;
    private final Ticker ticker;
    private final Notices notices;
    private final Set<DefaultAiSession> sessions = ConcurrentHashMap.newKeySet();
    private final Subscription changes;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable SeatBooks books;

    @Activate
    public DefaultAiRunner(
            @Reference InstalledServices installed, @Reference Ticker ticker, @Reference Notices notices) {
        this.installed = installed;
        this.ticker = ticker;
        this.notices = notices;
        changes = installed.subscribe(() -> sessions.forEach(DefaultAiSession::closeIfRevoked));
    }

    /** For use without a framework. */
    public void useBooks(SeatBooks service) {
        books = service;
    }

    @Override
    public Ruling<AiSession> open(String aiId, AiOptions options) {
        return open(aiId, options, newBook(options));
    }

    /** A book with no library yet, which draws its moves by the seed of those options. */
    public SeatBook newBook(AiOptions options) {
        return new SeatBook(options.seed(), () -> Optional.ofNullable(books), notices);
    }

    /** A session whose player decides only what the book cannot. */
    public Ruling<AiSession> open(String aiId, AiOptions options, SeatBook book) {
        return installed.ais().findUsable(aiId).flatMap(ai -> {
            DefaultAiSession session = new DefaultAiSession(installed, ai, ticker, book);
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
