package gomoku.lab.arena;

import gomoku.ai.basic.RandomAi;
import gomoku.api.game.GameSettings;
import gomoku.arena.plan.Entrant;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.engine.Standalone;
import gomoku.records.RecordService;
import gomoku.rules.gomoku.Freestyle;
import gomoku.testkit.Scratch;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Plays 10,000 games between random players, one at a time, and charges the arena with all of the time: the game loop,
 * the referee, the hand-over between threads, the players themselves and the saving of each game. After each thousand
 * it prints the elapsed and the processor time for a move, and the heap that is left after a collection.
 */
public final class ArenaCost {
    private static final int GAMES = 10_000;
    private static final int STRETCH = 1_000;

    private long moves;
    private long since = System.nanoTime();
    private long processorSince = processorNanos();

    private ArenaCost() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch();
                Standalone engine = new Standalone(scratch.folder()).add(new Freestyle(), new RandomAi())) {
            Arena arena =
                    new Arena(engine.games(), engine.boards(), engine.catalog(), engine.aiRunner(), engine.settings());
            arena.setRecords(RecordService.standalone(engine.boards()));
            play(arena);
        }
    }

    private static void play(Arena arena) throws IOException, InterruptedException {
        Entrant random = new Entrant("random", "random");
        MatchConditions conditions =
                MatchConditions.of(GameSettings.DEFAULT, MatchConditions.USUAL_GRACE, OptionalInt.empty());
        Plan plan = new Plan(List.of(random, random), false, GAMES, conditions, OpeningSuite.NONE, 1, Optional.empty());
        System.out.println(" Games    Moves  Elapsed ms  Processor ms  Heap, MB  Threads");
        try (Tournament tournament = arena.open(arena.newFolder(), plan).value()) {
            ArenaCost cost = new ArenaCost();
            TournamentRun run = tournament
                    .start(1, game -> cost.count(game.fixture().number(), game.moveCount()))
                    .value();
            if (!run.awaitEnd(Duration.ofHours(1)) || !tournament.standings().isComplete()) {
                throw new IllegalStateException(run.problem().orElse("The games did not end."));
            }
        }
    }

    private void count(int games, long moreMoves) {
        moves += moreMoves;
        if (games % STRETCH == 0) {
            double millis = (System.nanoTime() - since) / 1e6;
            double processorMillis = (processorNanos() - processorSince) / 1e6;
            ManagementFactory.getMemoryMXBean().gc();
            System.out.printf(
                    Locale.ROOT,
                    "%6d %8d %11.3f %13.3f %9.2f %8d%n",
                    games,
                    moves,
                    millis / moves,
                    processorMillis / moves,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6,
                    ManagementFactory.getThreadMXBean().getThreadCount());
            moves = 0;
            since = System.nanoTime();
            processorSince = processorNanos();
        }
    }

    private static long processorNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
