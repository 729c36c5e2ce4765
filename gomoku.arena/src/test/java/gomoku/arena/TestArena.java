package gomoku.arena;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.basic.BlockerAi;
import gomoku.ai.basic.PatternsAi;
import gomoku.ai.basic.RandomAi;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.arena.plan.Plan;
import gomoku.arena.play.Arena;
import gomoku.arena.play.Tournament;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.Standings;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.openings.Rif;
import gomoku.rules.openings.Swap2;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** An arena on the real game loop, with the basic players and any that a test scripts. */
public final class TestArena implements AutoCloseable {
    public final Standalone engine;
    public final Arena arena;

    public TestArena(Path home) {
        engine = new Standalone(home);
        engine.add(new Freestyle());
        engine.add(new Renju());
        engine.add(new Swap2());
        engine.add(new Rif());
        engine.add(new RandomAi());
        engine.add(new BlockerAi());
        engine.add(new PatternsAi());
        arena = new Arena(engine.games(), engine.boards(), engine.catalog(), engine.aiRunner(), engine.settings());
    }

    public static AiProvider provider(String id, int strength, AiPlayer player) {
        return new AiProvider() {
            @Override
            public String id() {
                return id;
            }

            @Override
            public String name() {
                return id;
            }

            @Override
            public int strength() {
                return strength;
            }

            @Override
            public AiPlayer create(AiOptions options) {
                return player;
            }
        };
    }

    public AiProvider script(String id, AiPlayer player) {
        AiProvider provider = provider(id, 0, player);
        engine.add(provider);
        return provider;
    }

    public static Point firstVacant(Turn turn) {
        return turn.position().board().vacantPoints().get(0);
    }

    /** A player that thinks until the gate opens or it is stopped. */
    public static AiPlayer waitingFor(AtomicBoolean gate) {
        return turn -> {
            Await.until(() -> gate.get() || Thread.currentThread().isInterrupted() || turn.isStopped());
            return firstVacant(turn);
        };
    }

    public Tournament open(Plan plan) throws IOException {
        return arena.open(arena.newFolder(), plan).value();
    }

    public static TournamentRun finish(TournamentRun run) {
        Await.until("the end of the run", run::isOver);
        return run;
    }

    /** Plays a new tournament to its end. */
    public Played play(Plan plan, int parallel) throws IOException {
        try (Tournament tournament = open(plan)) {
            TournamentRun run = finish(tournament.start(parallel, game -> {}).value());
            assertThat(run.problem()).isEmpty();
            return new Played(tournament.standings(), games(tournament));
        }
    }

    /** The saved games, by their numbers. */
    public static List<PlayedGame> games(Tournament tournament) throws IOException {
        List<PlayedGame> games = new ArrayList<>();
        for (int place = 0; place < tournament.finishedGames(); place++) {
            games.add(tournament.game(place).value());
        }
        games.sort(Comparator.comparingInt(game -> game.fixture().number()));
        return games;
    }

    /** A tournament's results and its games. */
    public record Played(Standings standings, List<PlayedGame> games) {}

    @Override
    public void close() {
        engine.close();
    }
}
