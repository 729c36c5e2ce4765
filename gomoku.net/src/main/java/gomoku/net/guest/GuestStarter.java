package gomoku.net.guest;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Catalog;
import gomoku.api.app.Settings;
import gomoku.api.board.Board;
import gomoku.api.game.GameSettings;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.BoardService;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.net.play.SessionGame;
import gomoku.net.play.SessionLoop;
import gomoku.net.tls.Secrets;
import gomoku.net.tls.Tls;
import gomoku.net.wire.Address;
import gomoku.net.wire.Hello;
import gomoku.support.Threads;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;

/** Sets a guest up, and waits until the host has let it in. */
public record GuestStarter(BoardService boards, Catalog catalog, Settings settings) {
    private static final String KEY_SETTING = "net.key";

    public Ruling<SessionGame> join(Address address, NetworkOptions options, String name) {
        Optional<String> code = options.code().or(address::code);
        if (code.isEmpty()) {
            return Ruling.refused(tr("Joining by address needs the host's code as well."));
        }
        SessionLoop loop = new SessionLoop(boards, options);
        GuestSession guest = new GuestSession(loop, catalog, boards);
        String session = Secrets.newKey();
        String master = masterKey();
        Dialer.Greeting greeting = fingerprint -> new Hello(
                code.get(),
                Secrets.keyFor(fingerprint, master),
                session,
                name,
                guest.hasJoined() ? keptRole(loop) : firstRole(options),
                guest.hasJoined() && isInAGame(loop),
                revisions(),
                catalog.openings(GameSettings.DEFAULT.ruleId(), GameSettings.DEFAULT.size()).stream()
                        .map(Catalog.Entry::id)
                        .toList(),
                Language.current());
        try {
            Dialer dialer = new Dialer(address, Tls.forGuest(), loop);
            Threads.start("gomoku-net-reader", new ConnectionLoop(address, dialer, greeting, guest, loop)::run);
            Optional<Text> refusal = guest.firstState().get();
            if (refusal.isEmpty()) {
                boolean isVerified = address.fingerprint().isPresent();
                return Ruling.accepted(new SessionGame(
                        loop, guest, new SessionGame.Credentials(Optional.empty(), dialer.fingerprint(), isVerified)));
            }
            return giveUp(loop, guest, refusal.get());
        } catch (GeneralSecurityException | ExecutionException e) {
            return giveUp(loop, guest, Text.of("TLS cannot be set up: {0}", e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return giveUp(loop, guest, Text.of("Joining was cancelled."));
        }
    }

    private static Ruling<SessionGame> giveUp(SessionLoop loop, GuestSession guest, Text reason) {
        loop.execute(() -> {
            guest.end(reason);
            loop.close();
        });
        return Ruling.refused(reason);
    }

    /** An AI has nothing to do as a watcher. */
    private static Hello.Role firstRole(NetworkOptions options) {
        if (options.watches()) {
            return Hello.Role.WATCH;
        }
        return options.player().equals(GameSettings.HUMAN) ? Hello.Role.EITHER : Hello.Role.PLAY;
    }

    private static Hello.Role keptRole(SessionLoop loop) {
        return loop.ownSeat().isPresent() ? Hello.Role.PLAY : Hello.Role.WATCH;
    }

    /** Before the first move there is no autosave, and nothing is lost by being seated anew. */
    private static boolean isInAGame(SessionLoop loop) {
        return loop.ownSeat().isPresent() && loop.snapshot().state().actionCount() > 0;
    }

    /** Stored, so that the seat can be had back after this program has been restarted. */
    private String masterKey() {
        String key =
                settings.get(KEY_SETTING).filter(stored -> !stored.isEmpty()).orElseGet(Secrets::newKey);
        settings.put(KEY_SETTING, key);
        return key;
    }

    private Map<String, Integer> revisions() {
        Map<String, Integer> revisions = new TreeMap<>();
        for (Catalog.Entry rules : catalog.ruleSets()) {
            IntStream.rangeClosed(Board.MIN_SIZE, Board.MAX_SIZE)
                    .mapToObj(size -> boards.referee(rules.id(), size))
                    .filter(Ruling::isAccepted)
                    .findFirst()
                    .ifPresent(referee ->
                            revisions.put(rules.id(), referee.value().rules().revision()));
        }
        return revisions;
    }
}
