package gomoku.net;

import gomoku.api.Ruling;
import gomoku.api.ai.AiRunner;
import gomoku.api.ai.AiSession;
import gomoku.api.app.Catalog;
import gomoku.api.app.Notices;
import gomoku.api.app.Settings;
import gomoku.api.game.Autosaves;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.game.SavedGame;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.BoardService;
import gomoku.net.guest.GuestStarter;
import gomoku.net.host.HostStarter;
import gomoku.net.host.HostState;
import gomoku.net.play.LocalAi;
import gomoku.net.play.SessionGame;
import gomoku.net.wire.Address;
import gomoku.net.wire.WireText;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Hosts and joins games. Nothing listens, and no thread runs, until one of them is asked for. */
@Component(service = Network.class)
public final class NetworkService implements Network, AutoCloseable {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);

    private final BoardService boards;
    private final Catalog catalog;
    private final AiRunner runner;
    private final Autosaves autosaves;
    private final Notices notices;
    private final HostStarter hostStarter;
    private final GuestStarter guestStarter;
    private final Set<SessionGame> open = ConcurrentHashMap.newKeySet();
    private final Set<CompletableFuture<?>> journals = ConcurrentHashMap.newKeySet();

    @Activate
    public NetworkService(
            @Reference Games games,
            @Reference BoardService boards,
            @Reference Catalog catalog,
            @Reference AiRunner runner,
            @Reference Autosaves autosaves,
            @Reference Settings settings,
            @Reference Notices notices) {
        this.boards = boards;
        this.catalog = catalog;
        this.runner = runner;
        this.autosaves = autosaves;
        this.notices = notices;
        hostStarter = new HostStarter(games, boards, autosaves, settings.home(), notices::warn);
        guestStarter = new GuestStarter(boards, catalog, settings);
    }

    @Override
    public Ruling<NetworkGame> host(NetworkOptions options) {
        return seat(options, () -> hostStarter.start(options, name(options, WireText.HOST)));
    }

    @Override
    public Optional<SavedGame> interrupted(NetworkOptions options) {
        return autosaves.inCustody().stream()
                .filter(game -> HostState.of(game.settings())
                        .filter(state -> suits(state, options))
                        .isPresent())
                .findFirst();
    }

    @Override
    public Ruling<NetworkGame> hostAgain(SavedGame game, NetworkOptions options) {
        return seat(options, () -> hostStarter.resume(game, options, name(options, WireText.HOST)));
    }

    @Override
    public Ruling<NetworkGame> join(String address, NetworkOptions options) {
        return Address.parse(address)
                .flatMap(place -> seat(
                        options,
                        () -> guestStarter
                                .join(place, options, name(options, WireText.GUEST))
                                .map(this::autosaved)));
    }

    /** The host's autosave is no use to a guest. */
    private SessionGame autosaved(SessionGame game) {
        CompletableFuture<?> journal = game.closed().thenRun(autosaves.follow(game)::close);
        journals.add(journal);
        var unused = journal.thenRun(() -> journals.remove(journal));
        return game;
    }

    /** Waits a moment, so that the other end hears a goodbye and a guest's journal is whole before the program ends. */
    @Deactivate
    @Override
    public void close() {
        CompletableFuture<?>[] closings = Stream.concat(open.stream().map(SessionGame::closed), journals.stream())
                .toArray(CompletableFuture<?>[]::new);
        open.forEach(SessionGame::close);
        CompletableFuture.allOf(closings)
                .completeOnTimeout(null, TIME_TO_CLOSE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static boolean suits(HostState state, NetworkOptions options) {
        int port = options.port().orElse(0);
        String code = options.code().orElse(state.code());
        return (port == 0 || port == state.port()) && WireText.tidyCode(code).equals(WireText.tidyCode(state.code()));
    }

    private Ruling<NetworkGame> seat(NetworkOptions options, Supplier<Ruling<SessionGame>> connect) {
        if (options.player().equals(GameSettings.HUMAN)) {
            return connect.get().map(game -> keep(game, () -> {}));
        }
        Supplier<Ruling<AiSession>> ai =
                () -> runner.open(options.player(), options.settings().aiOptions());
        return ai.get().flatMap(session -> {
            Ruling<NetworkGame> seated = connect.get().map(game -> seatAi(game, session, ai));
            if (seated.isRefused()) {
                session.close();
            }
            return seated;
        });
    }

    private NetworkGame seatAi(SessionGame game, AiSession session, Supplier<Ruling<AiSession>> successor) {
        LocalAi localAi = new LocalAi(game, boards, session, successor, problem -> {
            notices.warn(problem);
            game.shelve();
        });
        game.subscribe(localAi::see);
        return keep(game, localAi::close);
    }

    private NetworkGame keep(SessionGame game, Runnable afterwards) {
        open.add(game);
        var unused = game.closed().thenRun(() -> {
            open.remove(game);
            afterwards.run();
        });
        return game;
    }

    private String name(NetworkOptions options, String forAPerson) {
        String given = WireText.plain(options.name(), WireText.LONGEST_NAME);
        GameSettings settings = options.settings();
        return given.isEmpty()
                ? catalog.opponent(options.player(), settings.ruleId(), settings.size())
                        .map(ai -> WireText.plain(ai.name(), WireText.LONGEST_NAME))
                        .orElse(forAPerson)
                : given;
    }
}
