package gomoku.arena.play;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiScheme;
import gomoku.api.ai.Thought;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.arena.Plans;
import gomoku.arena.TestArena;
import gomoku.arena.plan.MatchConditions;
import gomoku.arena.plan.OpeningSuite;
import gomoku.arena.plan.Plan;
import gomoku.arena.results.CrossTable;
import gomoku.arena.results.PlayedGame;
import gomoku.arena.results.Standings;
import gomoku.arena.stats.Sprt;
import gomoku.testkit.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
    @TempDir
    Path home;

    private TestArena testArena;

    @BeforeEach
    void start() {
        testArena = new TestArena(home);
    }

    @AfterEach
    void stop() {
        testArena.close();
    }

    @Test
    void aRoundRobinRanksThePlayersAndEveryGameReplaysToItsResult() throws IOException {
        Plan plan = Plans.of(6, Plans.QUICK, OpeningSuite.BALANCED, "random", "patterns", "blocker");

        TestArena.Played played = testArena.play(plan, 3);

        assertThat(played.standings().ranking()).containsExactly(1, 2, 0);
        assertThat(played.games()).hasSize(18).allSatisfy(game -> {
            GameState end = game.toRecord(plan)
                    .replay(testArena.arena.referee(Plans.QUICK).value())
                    .value();
            assertThat(end.position().outcome().orElseThrow().winner())
                    .isEqualTo(game.outcome().winner());
            assertThat(game.firstTime().moves() + game.secondTime().moves())
                    .isEqualTo(game.moveCount() - game.prepared());
        });
        assertThat(played.games().stream()
                        .map(game -> List.of(game.fixture().round(), game.opening()))
                        .distinct())
                .hasSize(3);
    }

    @Test
    void aSeedGivesTheSameGamesHoweverManyRunAtOnce() throws IOException {
        Plan plan = Plans.of(8, "random", "blocker");

        List<List<Action>> alone = testArena.play(plan, 1).games().stream()
                .map(PlayedGame::actions)
                .toList();

        assertThat(alone).doesNotHaveDuplicates();
        assertThat(testArena.play(plan, 4).games()).map(PlayedGame::actions).isEqualTo(alone);
    }

    @Test
    void eachListedOpeningIsPlayedWithBothColours() throws IOException {
        List<Point> one = Plans.points("e5 d4 c5");
        List<Point> two = Plans.points("a1 i9");

        List<PlayedGame> games = testArena
                .play(Plans.of(6, Plans.QUICK, OpeningSuite.of(List.of(one, two)), "random", "blocker"), 2)
                .games();

        assertThat(games).map(PlayedGame::opening).containsExactly(one, one, two, two, one, one);
        assertThat(games).map(game -> game.entrantWith(Colour.BLACK)).containsExactly(0, 1, 0, 1, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"freestyle, swap2", "renju, rif"})
    void underAProtocolTheWinsFollowThePlayersAndNotTheColours(String rule, String protocol) throws IOException {
        MatchConditions conditions = Plans.conditions(rule, 15, Optional.of(protocol), OptionalInt.empty());

        TestArena.Played played = testArena.play(Plans.of(6, conditions, OpeningSuite.NONE, "patterns", "random"), 2);

        assertThat(CrossTable.record(played.standings().total(0))).isEqualTo("6-0-0");
        assertThat(played.games()).anyMatch(game -> game.actions().contains(Action.SWAP));
    }

    @Test
    void gamesReallyRunAtOnceAndAStopDropsThem() throws IOException {
        AtomicBoolean gate = new AtomicBoolean();
        testArena.script("slow", TestArena.waitingFor(gate));
        try (Tournament tournament = testArena.open(Plans.of(4, "slow", "slow"))) {
            TournamentRun run = tournament.start(3, game -> {}).value();
            Await.until(() -> run.liveGames().size() == 3);
            run.stop();
            TestArena.finish(run);

            assertThat(run.progress()).isEqualTo("0 of 4 games");
            gate.set(true);
            assertThat(TestArena.finish(tournament.start(3, game -> {}).value()).progress())
                    .isEqualTo("4 of 4 games");
        }
    }

    @Test
    void aResumedRunPlaysOnlyWhatIsMissingAndKeepsItsPairs() throws IOException {
        Plan plan = Plans.of(6, Plans.QUICK, OpeningSuite.BALANCED, "random", "blocker");
        Path folder = home.resolve("match");
        try (Tournament tournament = testArena.arena.open(folder, plan).value()) {
            TestArena.finish(tournament.start(1, game -> {}).value());
        }
        Path log = folder.resolve("games.jsonl");
        List<String> lines = Files.readAllLines(log);
        Files.write(log, List.of(lines.get(0), lines.get(1), lines.get(3)));
        // Another judge would choose other openings.
        testArena.engine.add(TestArena.provider("judge", 100, turn -> {
            turn.report(Thought.about(List.of()).winRate(0.5).build());
            return TestArena.firstVacant(turn);
        }));

        List<Integer> replayed = new CopyOnWriteArrayList<>();
        try (Tournament tournament = testArena.arena.open(folder, plan).value()) {
            TestArena.finish(tournament
                    .start(1, game -> replayed.add(game.fixture().number()))
                    .value());

            assertThat(replayed).containsExactly(3, 5, 6);
            assertThat(TestArena.games(tournament).get(2).opening())
                    .isEqualTo(TestArena.games(tournament).get(3).opening());
            assertThat(tournament.standings().total(0).pairs().size()).isEqualTo(3);
        }
    }

    @Test
    void theSequentialTestEndsAClearMatchEarly() throws IOException {
        Standings standings = testArena
                .play(Plans.sequential(1000, "0,200", "patterns", "random"), 1)
                .standings();

        // Each sweep adds ln(0.7597 / 0.5) = 0.418, and the eighth passes 2.94.
        assertThat(standings.played()).isEqualTo(16);
        assertThat(standings.verdict()).isEqualTo(Sprt.Verdict.H1);
    }

    @Test
    void aPlayerThatThrowsOrPlaysIllegallyForfeitsWithTheCause() throws IOException {
        testArena.script("thrower", turn -> {
            throw new IllegalStateException("out of ideas");
        });
        testArena.script("cheat", turn -> Point.of("z25"));
        Plan gauntlet = new Plan(
                Plans.entrants("random", "thrower", "cheat"),
                true,
                2,
                Plans.QUICK,
                OpeningSuite.NONE,
                1,
                Optional.empty());

        Standings standings = testArena.play(gauntlet, 4).standings();

        assertThat(standings.total(0).forfeitWins()).isEqualTo(4);
        assertThat(standings.total(0).elo()).isEmpty();
        assertThat(String.join("\n", CrossTable.notes(standings))).contains("out of ideas", "z25");
    }

    @Test
    void aPlayerThatNeverAnswersForfeitsEveryGame() throws IOException {
        AtomicBoolean gate = new AtomicBoolean();
        testArena.script("sleeper", turn -> {
            Await.until(() -> gate.get() || turn.position().moveCount() < 2);
            return TestArena.firstVacant(turn);
        });
        MatchConditions strict = new MatchConditions(
                "freestyle",
                9,
                Optional.empty(),
                Optional.of(Duration.ofMillis(1)),
                TimeControl.UNTIMED,
                Duration.ofMillis(1),
                1,
                OptionalInt.empty());

        TestArena.Played played = testArena.play(Plans.of(2, strict, OpeningSuite.NONE, "sleeper", "sleeper"), 2);
        gate.set(true);

        assertThat(played.games()).hasSize(2).allMatch(PlayedGame::isForfeit);
    }

    @Test
    void aLatePlayersOwnFailureIsPartOfTheCause() throws IOException {
        testArena.script("ailing", turn -> {
            if (turn.position().moveCount() < 2) {
                return TestArena.firstVacant(turn);
            }
            Await.until(() -> turn.elapsed().toMillis() > 1500);
            throw new IllegalStateException("see my log");
        });
        MatchConditions strict = MatchConditions.of(
                GameSettings.builder()
                        .thinkingTime(Optional.of(Duration.ofMillis(1)))
                        .build(),
                Duration.ofSeconds(1),
                OptionalInt.empty());

        PlayedGame game = testArena
                .play(Plans.of(1, strict, OpeningSuite.NONE, "ailing", "random"), 1)
                .games()
                .get(0);

        assertThat(game.outcome().winner()).contains(Colour.WHITE);
        assertThat(game.outcome().explanation()).contains("see my log");
    }

    @Test
    void theMoveLimitDrawsAGameAtExactlyThatMove() throws IOException {
        MatchConditions limited = Plans.conditions("freestyle", 9, Optional.empty(), OptionalInt.of(7));

        assertThat(testArena
                        .play(Plans.of(6, limited, OpeningSuite.NONE, "patterns", "random"), 2)
                        .games())
                .hasSize(6)
                .allMatch(
                        game -> game.moveCount() == 7 && game.outcome().winner().isEmpty());
    }

    @Test
    void aPlayerThatIsUninstalledStopsTheRunAndLosesNothing() throws IOException {
        AiProvider slow = testArena.script("slow", TestArena.waitingFor(new AtomicBoolean()));
        try (Tournament tournament = testArena.open(Plans.of(2, "slow", "random"))) {
            TournamentRun run = tournament.start(1, game -> {}).value();
            Await.until(() -> !run.liveGames().isEmpty());
            testArena.engine.remove(slow);

            assertThat(TestArena.finish(run).problem().orElseThrow()).contains("slow");
            assertThat(tournament.standings().played()).isZero();
        }
    }

    @Test
    void aStoredProgramIsNotProvidedUntilTheUserNamesIt() throws IOException {
        List<String> provided = new CopyOnWriteArrayList<>();
        testArena.engine.add(new AiScheme() {
            @Override
            public String prefix() {
                return "exec:";
            }

            @Override
            public Ruling<AiProvider> provide(String id) {
                provided.add(id);
                return Ruling.accepted(TestArena.provider(id, 0, TestArena::firstVacant));
            }
        });
        try (Tournament tournament = testArena.open(Plans.of(2, "exec:engine", "random"))) {
            assertThat(tournament.start(1, game -> {}).refusal()).contains("exec:engine");
            assertThat(provided).isEmpty();

            assertThat(testArena.engine.catalog().admit("exec:engine").refusal())
                    .isEmpty();
            TestArena.finish(tournament.start(1, game -> {}).value());
            assertThat(tournament.standings().isComplete()).isTrue();
        }
    }
}
