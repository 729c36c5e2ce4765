package gomoku.ai.basic;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.record.SetUp;
import gomoku.api.rules.GameState;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Caro;
import gomoku.rules.gomoku.CaroExact;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.omok.Omok;
import gomoku.rules.openings.Centre;
import gomoku.rules.openings.LongPro;
import gomoku.rules.openings.Pro;
import gomoku.rules.openings.Rif;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Swap;
import gomoku.rules.openings.Swap1;
import gomoku.rules.openings.Swap2;
import gomoku.rules.openings.Taraguchi10;
import gomoku.rules.openings.Yamaguchi;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Await;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BasicAiTest {
    private static final List<String> PLAYERS = List.of("random", "blocker", "patterns");
    private static final Budget AMPLE = Budget.of(Await.PATIENCE);

    private static Standalone engine;

    @BeforeAll
    static void install(@TempDir Path home) {
        engine = new Standalone(home);
        Stream.<RuleSet>of(
                        new Freestyle(),
                        new Standard(),
                        new Caro(),
                        new CaroExact(),
                        new Renju(),
                        new Omok(),
                        new FourInARow())
                .forEach(engine::add);
        Stream.<OpeningProtocol>of(
                        new Centre(),
                        new Swap1(),
                        new Swap(),
                        new Swap2(),
                        new Pro(),
                        new LongPro(),
                        new Rif(),
                        new Yamaguchi(),
                        new Soosyrv8(),
                        new Taraguchi10())
                .forEach(engine::add);
        Stream.<AiProvider>of(new RandomAi(), new BlockerAi(), new PatternsAi()).forEach(engine::add);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wins before it blocks               | freestyle | d4 e4 f4 g4         | c4 a9 b9 c9 d9      | h4
            blocks a four                       | freestyle | c8 k1 k2 k3         | d8 e8 f8 g8         | h8
            blocks a split four                 | standard  | a1                  | d4 e5 g7 h8         | f6
            blocks an open three                | freestyle | a1                  | g8 h8 i8            | f8 j8
            blocks a split three                | renju     | a1                  | g8 h8 j8            | i8
            wins with an overline               | freestyle | a4 b4 c4 e4 f4      | a9 b9 c9 d9         | d4
            knows that an overline is no win    | standard  | a4 b4 c4 e4 f4      | a9 b9 c9 d9         | e9
            knows that a shut-in five is no win | caro      | b4 c4 d4 e4         | a4 g4 a9 b9 c9 d9   | e9
            wins with five across a foul        | renju     | d8 e8 f8 g8 h7 h9 g7 i9 | c8              | h8
            wins under rules it is not told     | four      | a4 b4 c4            | a9 b9 c9            | d4
            blocks under rules it is not told   | four      | o1                  | a9 b9 c9            | d9
            """)
    void blockerAndPatternsAsBlack(String behaviour, String rule, String black, String white, String right) {
        for (String ai : List.of("blocker", "patterns")) {
            assertThat(answers(ai, rule, black, white))
                    .as(ai + " " + behaviour)
                    .map(Point::toString)
                    .isSubsetOf(right.split(" "));
        }
    }

    @Test
    void patternsMakesAnOpenFourRatherThanBlockAThree() {
        assertThat(answers("patterns", "freestyle", "d4 e4 f4", "g10 h10 i10"))
                .map(Point::toString)
                .isSubsetOf("c4", "g4");
    }

    @Test
    void patternsTakesADoubleThreeExceptWhereItIsAFoul() {
        assertThat(answers("patterns", "freestyle", "g8 i8 h7 h9", "a1")).containsExactly(Point.of("h8"));
        assertThat(answers("patterns", "renju", "g8 i8 h7 h9", "a1")).doesNotContain(Point.of("h8"));
    }

    @Test
    void whenTheOnlyBlockIsAFoulEachPlaysElsewhere() {
        for (String ai : PLAYERS) {
            assertThat(answers(ai, "renju", "g8 i8 h7 h9 c3", "d4 e5 f6 g7"))
                    .as(ai)
                    .doesNotContain(Point.of("h8"));
        }
    }

    @Test
    void whenTheLastPointIsAFoulEachPlaysIt() {
        Referee referee = engine.boards().referee("renju", 6).value();
        Board board = Board.empty(6);
        for (Point point : board.vacantPoints()) {
            boolean black = point.row() == 0 || (point.column() / 2 + point.row()) % 2 == 1;
            board = board.with(point, black ? Colour.BLACK : Colour.WHITE);
        }
        GameState state = referee.start(Position.of(board.without(Point.of("c1")), Colour.BLACK));

        assertThat(referee.forbidden(state)).containsOnlyKeys(Point.of("c1"));
        PLAYERS.forEach(ai -> assertThat(answer(ai, 1, referee, state)).isEqualTo(Point.of("c1")));
    }

    @Test
    void randomVariesButStaysNearTheStones() {
        assertThat(answers("random", "freestyle", "c3", "d3"))
                .hasSizeGreaterThan(2)
                .allMatch(point -> Math.min(point.distanceTo(Point.of("c3")), point.distanceTo(Point.of("d3"))) <= 2);
    }

    @Test
    void aSeedRepeatsAGame() {
        GameSettings.Builder settings = GameSettings.builder().size(9);

        assertThat(game("random", "blocker", settings, 7).state())
                .isEqualTo(game("random", "blocker", settings, 7).state())
                .isNotEqualTo(game("random", "blocker", settings, 8).state());
    }

    @ParameterizedTest
    @ValueSource(strings = {"freestyle", "standard", "caro", "caro-exact", "renju", "omok", "four"})
    void patternsBeatsRandomWithEitherColourAndNobodyFouls(String rule) {
        GameSettings.Builder settings = GameSettings.builder().rule(rule);

        assertThat(game("patterns", "random", settings, 1)
                        .outcome()
                        .orElseThrow()
                        .toString())
                .startsWith("Black wins");
        assertThat(game("random", "patterns", settings, 1)
                        .outcome()
                        .orElseThrow()
                        .toString())
                .startsWith("White wins")
                .endsWith("in a row");
        assertThat(game("blocker", "patterns", settings, 1)
                        .outcome()
                        .orElseThrow()
                        .reason())
                .isIn(Outcome.Reason.LINE, Outcome.Reason.FULL_BOARD);
    }

    @Test
    void eachTakesEitherSeatUnderEveryOpening() {
        assertThat(engine.catalog().openings("renju", 9)).hasSize(10).allSatisfy(opening -> {
            GameSettings.Builder settings =
                    GameSettings.builder().rule("renju").size(9).opening(Optional.of(opening.id()));
            for (int first = 0; first < PLAYERS.size(); first++) {
                Snapshot end = game(PLAYERS.get(first), PLAYERS.get((first + 1) % PLAYERS.size()), settings, first);
                assertThat(end.outcome())
                        .as("%s: %s", opening.id(), end.problem())
                        .isPresent();
            }
        });
    }

    @Test
    void aDrawIsTakenOnlyByTheSideThatIsLosing() {
        Referee referee = engine.boards().referee("freestyle", 15).value();
        GameState state = setUp(referee, "g8 h8 i8 j8", "a1 a3");
        try (AiSession session =
                engine.aiRunner().open("patterns", AiOptions.DEFAULT).value()) {
            assertThat(session.considerDraw(referee, state, Seat.SECOND, AMPLE)
                            .answer()
                            .join()
                            .value())
                    .isTrue();
            assertThat(session.considerDraw(referee, state, Seat.FIRST, AMPLE)
                            .answer()
                            .join()
                            .value())
                    .isFalse();
            assertThat(session.considerDraw(referee, referee.start(), Seat.SECOND, AMPLE)
                            .answer()
                            .join()
                            .value())
                    .isFalse();
        }
    }

    /** Every point that the AI plays as Black, over several seeds. */
    private static Set<Point> answers(String ai, String rule, String black, String white) {
        Referee referee = engine.boards().referee(rule, 15).value();
        GameState state = setUp(referee, black, white);
        return IntStream.range(0, 6)
                .mapToObj(seed -> answer(ai, seed, referee, state))
                .collect(Collectors.toSet());
    }

    private static Point answer(String ai, int seed, Referee referee, GameState state) {
        try (AiSession session =
                engine.aiRunner().open(ai, AiOptions.DEFAULT.withSeed(seed)).value()) {
            return session.decide(referee, state, AMPLE, thought -> {})
                    .answer()
                    .join()
                    .value()
                    .point()
                    .orElseThrow();
        }
    }

    private static GameState setUp(Referee referee, String black, String white) {
        SetUp stones = new SetUp(points(black), points(white), List.of(), Optional.of(Colour.BLACK));
        return referee.start(stones.applyTo(Position.empty(15)).value());
    }

    private static List<Point> points(String names) {
        return Stream.of(names.split(" ")).map(Point::of).toList();
    }

    private static Snapshot game(String first, String second, GameSettings.Builder settings, int seed) {
        settings.player(Seat.FIRST, first)
                .player(Seat.SECOND, second)
                .thinkingTime(Optional.of(Await.PATIENCE))
                .aiOptions(AiOptions.DEFAULT.withSeed(seed));
        try (Game game = engine.games().start(settings.build()).value()) {
            return Await.until("the end of the game", game::snapshot, now -> now.status() != Snapshot.Status.PLAYING);
        }
    }

    /** A stranger's rule set, which publishes no description. */
    private static final class FourInARow implements RuleSet {
        @Override
        public String id() {
            return "four";
        }

        @Override
        public String name() {
            return "Four in a row";
        }

        @Override
        public Ruling<Position> play(Position position, Move move) {
            Position next = position.after(move);
            return Ruling.accepted(move.point()
                    .flatMap(point -> LineRules.inARow(4).winAt(next.board(), point, move.colour()))
                    .map(next::endedBy)
                    .orElse(next));
        }
    }
}
