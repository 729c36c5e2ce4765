package gomoku.lab.runtime;

import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.runtime.boot.Container;
import gomoku.testkit.Await;
import gomoku.testkit.product.Product;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;

/** The time from asking for a take-back until the shipped minimax has returned from its search, in a real Felix. */
final class StoppedAi {
    private static final int TAKE_BACKS = 300;
    private static final int LONGEST_THOUGHT_MILLIS = 300;
    private static final List<String> RULES = List.of("freestyle", "standard", "renju");

    /** Quiet positions, in which the search does not end by itself. The person plays the last move of each. */
    private static final List<String> POSITIONS = List.of("h8 i9 j6", "h8 h9 j10 i9 g9", "h8 i9 f6 h7 k11");

    private StoppedAi() {}

    static Samples measure(Path scratch) throws Exception {
        Samples times = new Samples("take-back to minimax stopped", "ms", 50);
        Random random = new Random(1);
        Product product = Product.copiedInto(scratch);
        try (Container felix = new Container(product.folder(), product.home(), product.shareApiWithCaller())) {
            felix.start(false);
            BundleContext context = felix.context();
            Timed minimax = new Timed(Await.present("minimax", () -> minimax(context)));
            context.registerService(AiProvider.class, minimax, null);
            Games games = context.getService(context.getServiceReference(Games.class));
            Await.until(
                    "the rule sets",
                    () -> context.getServiceReferences(RuleSet.class, null).stream()
                            .map(rules -> context.getService(rules).id())
                            .toList()
                            .containsAll(RULES));
            for (int round = 0; round < TAKE_BACKS; round++) {
                try (Game game =
                        open(games, RULES.get(round % RULES.size()), POSITIONS.get(random.nextInt(POSITIONS.size())))) {
                    minimax.started.acquire();
                    Thread.sleep(random.nextInt(LONGEST_THOUGHT_MILLIS));
                    if (!minimax.returns.isEmpty()) {
                        throw new IllegalStateException("The search ended by itself in "
                                + game.snapshot().state());
                    }
                    long start = System.nanoTime();
                    game.takeBack(Seat.FIRST).join().value();
                    times.addTime(start, minimax.returns.take());
                }
            }
        }
        return times;
    }

    private static Optional<AiProvider> minimax(BundleContext context) throws InvalidSyntaxException {
        return context.getServiceReferences(AiProvider.class, null).stream()
                .map(context::getService)
                .filter(ai -> ai != null && ai.id().equals("minimax"))
                .findAny();
    }

    private static Game open(Games games, String rule, String moves) {
        GameRecord record = GameRecord.builder(15, rule)
                .actions(MoveList.parse(moves).value())
                .build();
        GameSettings settings = GameSettings.builder()
                .player(Seat.SECOND, "timed")
                .thinkingTime(Optional.of(Duration.ofMinutes(10)))
                .build();
        return games.open(record, settings).value();
    }

    /** Another AI, with a note of when each of its searches starts and returns. */
    private static final class Timed implements AiProvider {
        final Semaphore started = new Semaphore(0);
        final BlockingQueue<Long> returns = new LinkedBlockingQueue<>();
        private final AiProvider real;

        Timed(AiProvider real) {
            this.real = real;
        }

        @Override
        public String id() {
            return "timed";
        }

        @Override
        public String name() {
            return real.name();
        }

        @Override
        public AiPlayer create(AiOptions options) throws Exception {
            AiPlayer player = real.create(options);
            return new AiPlayer() {
                @Override
                public Point chooseMove(Turn turn) throws Exception {
                    started.release();
                    try {
                        return player.chooseMove(turn);
                    } finally {
                        returns.add(System.nanoTime());
                    }
                }

                @Override
                public void close() {
                    player.close();
                }
            };
        }
    }
}
