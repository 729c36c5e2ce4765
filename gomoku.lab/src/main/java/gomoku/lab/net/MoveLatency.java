package gomoku.lab.net;

import gomoku.api.Subscription;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.game.Snapshot;
import gomoku.api.net.Network;
import gomoku.api.net.NetworkGame;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.net.NetworkService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** Times a move from one player's request to the other's snapshot, over TLS on loopback, with and without watchers. */
public final class MoveLatency {
    private static final int GAMES = 12;
    private static final int WARM_UP_GAMES = 2;
    private static final int MOVES = 100;
    private static final long MILLIS_BETWEEN_MOVES = 25;

    private final NetworkGame host;
    private final NetworkGame guest;

    private MoveLatency(Network network, int watchers) {
        NetworkOptions.Builder options =
                NetworkOptions.builder().bind(Optional.of("127.0.0.1")).port(OptionalInt.of(0));
        host = network.host(options.build()).value();
        String invitation = host.invitation().orElseThrow().link();
        guest = network.join(invitation, options.build()).value();
        for (int i = 0; i < watchers; i++) {
            Objects.requireNonNull(
                    network.join(invitation, options.watches(true).build()).value());
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        for (int watchers : List.of(0, 50)) {
            try (Scratch scratch = new Scratch();
                    Standalone engine = new Standalone(scratch.folder()).add(new Freestyle());
                    NetworkService network = new NetworkService(
                            engine.games(),
                            engine.boards(),
                            engine.catalog(),
                            engine.aiRunner(),
                            engine.autosaves(),
                            engine.settings(),
                            engine.notices())) {
                double[] millis = new MoveLatency(network, watchers).measure();
                System.out.printf(
                        Locale.ROOT,
                        "%2d watchers, %d moves: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms%n",
                        watchers,
                        millis.length,
                        millis[millis.length / 2],
                        millis[millis.length * 99 / 100],
                        millis[millis.length - 1]);
            }
        }
    }

    private double[] measure() throws InterruptedException {
        List<Double> millis = new ArrayList<>();
        for (int game = 0; game < GAMES; game++) {
            for (int move = 0; move < MOVES; move++) {
                Thread.sleep(MILLIS_BETWEEN_MOVES);
                millis.add(timeOneMove());
            }
            rematch();
        }
        return millis.stream()
                .skip((long) WARM_UP_GAMES * MOVES)
                .mapToDouble(time -> time)
                .sorted()
                .toArray();
    }

    private double timeOneMove() {
        NetworkGame mover = host.snapshot().personToAct().isPresent() ? host : guest;
        NetworkGame other = mover.equals(host) ? guest : host;
        Snapshot now = mover.snapshot();
        // Pairs of points that shift from row to row make no line of five.
        int parity = now.state().position().toMove() == Colour.BLACK ? 0 : 1;
        Point point = now.state().board().vacantPoints().stream()
                .filter(vacant -> (vacant.column() / 2 + vacant.row()) % 2 == parity)
                .findFirst()
                .orElseThrow();
        CompletableFuture<Long> arrival = new CompletableFuture<>();
        try (Subscription unused = other.subscribe(seen -> {
            if (!seen.state().board().isVacant(point)) {
                arrival.complete(System.nanoTime());
            }
        })) {
            long start = System.nanoTime();
            Objects.requireNonNull(mover.act(seat(mover), now.token(), Action.place(point))
                    .join()
                    .value());
            return (arrival.join() - start) / 1e6;
        }
    }

    private void rematch() {
        host.resign(seat(host)).join();
        host.offerRematch(seat(host)).join();
        guest.offerRematch(seat(guest)).join();
    }

    private static Seat seat(NetworkGame end) {
        return end.ownSeat().orElseThrow();
    }
}
