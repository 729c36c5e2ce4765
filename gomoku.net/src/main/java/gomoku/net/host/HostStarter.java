package gomoku.net.host;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Game;
import gomoku.api.game.Games;
import gomoku.api.game.SavedGame;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Text;
import gomoku.net.play.SessionGame;
import gomoku.net.play.SessionLoop;
import gomoku.net.tls.Identity;
import gomoku.net.tls.Secrets;
import gomoku.net.tls.Tls;
import gomoku.net.wire.Address;
import gomoku.net.wire.Sockets;
import gomoku.net.wire.WireText;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Opens a port and starts a host's session behind it. */
public record HostStarter(Games games, BoardService boards, Autosaves autosaves, Path home, Consumer<Text> warn) {
    private static final int LONGEST_CODE = 64;
    private static final Duration USUAL_GRACE = Duration.ofMinutes(1);
    private static final int BACKLOG = 128;

    public Ruling<SessionGame> start(NetworkOptions options, String name) {
        String code = WireText.plain(options.code().orElseGet(Secrets::newCode), LONGEST_CODE + 1);
        if (WireText.tidyCode(code).isEmpty() || WireText.length(code) > LONGEST_CODE) {
            return Ruling.refused(
                    tr("A code must have from 1 to {0} characters besides spaces and dashes.", LONGEST_CODE));
        }
        HostConditions conditions = new HostConditions(games, boards, options.settings());
        return listen(options.bind(), options.port()).flatMap(server -> {
            HostState state = new HostState(
                    options.bind(),
                    server.getLocalPort(),
                    code,
                    options.hostSeat(),
                    name,
                    options.grace().orElse(USUAL_GRACE),
                    "");
            return open(server, state, conditions, options, conditions.newGame(state, Optional.empty()));
        });
    }

    public Ruling<SessionGame> resume(SavedGame saved, NetworkOptions options, String name) {
        Optional<HostState> stored = HostState.of(saved.settings());
        if (stored.isEmpty()) {
            return Ruling.refused(tr("That game was not hosted."));
        }
        HostState state = stored.get()
                .withHost(
                        options.name().isEmpty() ? stored.get().hostName() : name,
                        options.grace().orElse(stored.get().grace()));
        HostConditions conditions = new HostConditions(games, boards, saved.settings());
        return listen(options.bind().or(state::bind), OptionalInt.of(state.port()))
                .flatMap(server -> open(server, state, conditions, options, autosaves.resume(saved)));
    }

    private Ruling<SessionGame> open(
            ServerSocket server,
            HostState state,
            HostConditions conditions,
            NetworkOptions options,
            Ruling<Game> game) {
        if (game.isRefused()) {
            Sockets.closeQuietly(server);
            return Ruling.refused(game.refusal());
        }
        // A resumed game's clock must not run while the keys are made ready.
        game.value().pause().join();
        try {
            Identity identity = Identity.of(home, warn);
            Tls tls = Tls.forHost(identity);
            String fingerprint = Secrets.fingerprint(identity.certificate());
            Address address = new Address(
                    reachableAt(server), server.getLocalPort(), Optional.of(state.code()), Optional.of(fingerprint));
            SessionLoop loop = new SessionLoop(boards, options);
            HostSession session = CompletableFuture.supplyAsync(
                            () -> {
                                HostSession opened = new HostSession(loop, conditions, state, game.value());
                                opened.open(new Acceptor(server, tls, state.code(), opened, loop));
                                return opened;
                            },
                            loop)
                    .join();
            NetworkGame.Invitation invitation =
                    new NetworkGame.Invitation(address.link(), address.toString(), state.code());
            return Ruling.accepted(new SessionGame(
                    loop, session, new SessionGame.Credentials(Optional.of(invitation), fingerprint, true)));
        } catch (IOException | GeneralSecurityException e) {
            Sockets.closeQuietly(server);
            game.value().close();
            return Ruling.refused(tr("TLS cannot be set up: {0}", e.getMessage()));
        }
    }

    private static Ruling<ServerSocket> listen(Optional<String> bind, OptionalInt port) {
        int number = port.orElse(Address.USUAL_PORT);
        if (number < 0 || number > Address.LAST_PORT) {
            return Ruling.refused(tr("The port must be from 0 to {0}, not {1}.", Address.LAST_PORT, number));
        }
        try {
            InetSocketAddress place = bind.isPresent()
                    ? new InetSocketAddress(InetAddress.getByName(bind.get()), number)
                    : new InetSocketAddress(number);
            return Ruling.accepted(new ServerSocket(number, BACKLOG, place.getAddress()));
        } catch (UnknownHostException e) {
            return Ruling.refused(tr("\"{0}\" is not an address.", bind.orElse("")));
        } catch (IOException e) {
            return e instanceof BindException && port.isEmpty()
                    ? listen(bind, OptionalInt.of(0))
                    : Ruling.refused(
                            bind.isPresent()
                                    ? tr("Cannot listen on {0}, port {1}: {2}.", bind.get(), number, e.getMessage())
                                    : tr("Cannot listen on port {0}: {1}.", number, e.getMessage()));
        }
    }

    /** The address for the invitation. A host that listens on all of its addresses gives that of its local network. */
    private static String reachableAt(ServerSocket server) throws SocketException {
        if (!server.getInetAddress().isAnyLocalAddress()) {
            return server.getInetAddress().getHostAddress();
        }
        List<InetAddress> addresses = new ArrayList<>();
        for (NetworkInterface adapter : NetworkInterface.networkInterfaces().toList()) {
            if (adapter.isUp() && !adapter.isLoopback()) {
                adapter.inetAddresses()
                        .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                        .forEach(addresses::add);
            }
        }
        // Home routers hand out 192.168; the other private ranges are as often a container's or a VPN's.
        return addresses.stream()
                .map(InetAddress::getHostAddress)
                .min(Comparator.comparing(address -> !address.startsWith("192.168.")))
                .orElse(InetAddress.getLoopbackAddress().getHostAddress());
    }
}
