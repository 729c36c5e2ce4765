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
import gomoku.net.guest.Joining;
import gomoku.net.host.Hosting;
import gomoku.net.host.Ticket;
import gomoku.net.play.Autopilot;
import gomoku.net.play.SeatedGame;
import gomoku.net.wire.Address;
import gomoku.net.wire.Texts;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Hosts and joins games. Nothing listens, and no thread runs, until one of them is asked for. */
@Component(service = Network.class)
public final class NetworkService implements Network, AutoCloseable {
    private static final Duration TIME_TO_PART = Duration.ofSeconds(3);

    private final BoardService boards;
    private final Catalog catalog;
    private final AiRunner runner;
    private final Autosaves autosaves;
    private final Notices notices;
    private final Hosting hosting;
    private final Joining joining;
    private final Set<SeatedGame> open = ConcurrentHashMap.newKeySet();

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
        hosting = new Hosting(games, boards, autosaves, settings.home(), notices::warn);
        joining = new Joining(boards, catalog, settings);
    }

    @Override
    public Ruling<NetworkGame> host(NetworkOptions options) {
        return seat(options, () -> hosting.start(options, name(options, Texts.HOST)));
    }

    @Override
    public Optional<SavedGame> interrupted(NetworkOptions options) {
        return autosaves.inCustody().stream()
                .filter(game -> Ticket.of(game.settings())
                        .filter(ticket -> suits(ticket, options))
                        .isPresent())
                .findFirst();
    }

    @Override
    public Ruling<NetworkGame> hostAgain(SavedGame game, NetworkOptions options) {
        return seat(options, () -> hosting.resume(game, options, name(options, Texts.HOST)));
    }

    @Override
    public Ruling<NetworkGame> join(String address, NetworkOptions options) {
        return Address.parse(address)
                .flatMap(place -> seat(options, () -> joining.join(place, options, name(options, Texts.GUEST))));
    }

    /** Waits a moment, so that the other end hears a goodbye before the program ends. */
    @Deactivate
    @Override
    public void close() {
        CompletableFuture<?>[] partings = open.stream().map(SeatedGame::parted).toArray(CompletableFuture<?>[]::new);
        open.forEach(SeatedGame::close);
        CompletableFuture.allOf(partings)
                .completeOnTimeout(null, TIME_TO_PART.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static boolean suits(Ticket ticket, NetworkOptions options) {
        int port = options.port().orElse(0);
        String code = options.code().orElse(ticket.code());
        return (port == 0 || port == ticket.port()) && Texts.tidyCode(code).equals(Texts.tidyCode(ticket.code()));
    }

    private Ruling<NetworkGame> seat(NetworkOptions options, Supplier<Ruling<SeatedGame>> connect) {
        if (options.player().equals(GameSettings.HUMAN)) {
            return connect.get().map(game -> keep(game, () -> {}));
        }
        Supplier<Ruling<AiSession>> ai =
                () -> runner.open(options.player(), options.settings().aiOptions());
        return ai.get().flatMap(session -> {
            Ruling<NetworkGame> seated = connect.get().map(game -> pilot(game, session, ai));
            if (seated.isRefused()) {
                session.close();
            }
            return seated;
        });
    }

    private NetworkGame pilot(SeatedGame game, AiSession session, Supplier<Ruling<AiSession>> successor) {
        Autopilot pilot = new Autopilot(game, boards, session, successor, problem -> {
            notices.warn(problem);
            game.shelve();
        });
        game.subscribe(pilot::see);
        return keep(game, pilot::close);
    }

    private NetworkGame keep(SeatedGame game, Runnable afterwards) {
        open.add(game);
        var unused = game.parted().thenRun(() -> {
            open.remove(game);
            afterwards.run();
        });
        return game;
    }

    private String name(NetworkOptions options, String forAPerson) {
        String given = Texts.plain(options.name(), Texts.LONGEST_NAME);
        GameSettings settings = options.settings();
        return given.isEmpty()
                ? catalog.opponents(settings.ruleId(), settings.size()).stream()
                        .filter(ai -> ai.id().equals(options.player()))
                        .map(ai -> Texts.plain(ai.name(), Texts.LONGEST_NAME))
                        .findAny()
                        .orElse(forAPerson)
                : given;
    }
}
