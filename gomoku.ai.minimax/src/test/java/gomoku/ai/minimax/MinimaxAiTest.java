package gomoku.ai.minimax;

import static gomoku.ai.minimax.Positions.setUp;
import static gomoku.ai.minimax.Table.AMPLE;
import static gomoku.ai.minimax.Table.answer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.basic.PatternsAi;
import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiSession;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thinking;
import gomoku.api.ai.Thought;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinimaxAiTest {
    private Table table;
    private Referee freestyle;

    /** Four in a row wins and the edge is out of bounds, which no description can say. */
    private static final class InnerFour implements RuleSet {
        @Override
        public String id() {
            return "inner-four";
        }

        @Override
        public String name() {
            return "Inner four";
        }

        @Override
        public Ruling<Position> play(Position position, Move move) {
            if (move.isPass()) {
                return Ruling.refused("There is no passing.");
            }
            Point point = move.point().orElseThrow();
            if (point.distanceTo(position.board().centre()) >= position.board().size() / 2) {
                return Ruling.refused("The edge is out of bounds.");
            }
            Position next = position.after(move);
            return Ruling.accepted(LineRules.inARow(4)
                    .winAt(next.board(), point, move.colour())
                    .map(next::endedBy)
                    .orElse(next));
        }
    }

    @BeforeEach
    void setTable(@TempDir Path home) {
        table = new Table(home);
        table.engine.add(new PatternsAi(), new InnerFour());
        freestyle = table.referee("freestyle", 15);
    }

    @AfterEach
    void clearTable() {
        table.close();
    }

    @Test
    void newcomersMeetAMiddleLevelAndHintsComeFromFullStrength() {
        Catalog catalog = table.engine.catalog();
        assertEquals(
                "minimax:4",
                catalog.friendlyOpponent("freestyle", 15).orElseThrow().id());
        assertEquals(
                "minimax",
                catalog.strongestOpponent("freestyle", 15).orElseThrow().id());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void everyLevelCompletesAFiveAndBlocksAFour(int level) {
        GameState five = freestyle.start(setUp("a1 b1 c1 d1", "e8 f8 g8 h8", Colour.BLACK));
        GameState four = freestyle.start(setUp("a1 b1 c1 d1", "e8 f8 g8", Colour.WHITE));
        for (long seed = 0; seed < 5; seed++) {
            try (AiSession session = table.open("minimax:" + level, seed)) {
                for (GameState state : List.of(five, four)) {
                    assertEquals(
                            "e1",
                            answer(session.decide(freestyle, state, AMPLE, thought -> {}))
                                    .toString());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"freestyle", "standard", "caro", "renju", "omok"})
    void beatsPatternsEvenAsWhite(String rule) {
        GameState end = table.play(table.referee(rule, 15), "patterns", "minimax:6", 1);
        assertEquals(Optional.of(Colour.WHITE), Positions.winner(end.position()));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 9, 25})
    void neverFoulsAtAnyLevelOrSize(int size) {
        Referee renju = table.referee("renju", size);
        for (int level = 1; level <= 6; level++) {
            GameState end = table.play(renju, "minimax:" + level, "minimax:" + level, level);
            if (end.position().outcome().orElseThrow().reason() == Outcome.Reason.FOUL) {
                GameState before = end.previous().orElseThrow();
                assertEquals(
                        before.board().vacantPoints().size(),
                        renju.forbidden(before).size(),
                        end::toString);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"minimax:1", "minimax:4", "minimax:6"})
    void aSeedRepeatsAGameAndOtherSeedsVaryIt(String id) {
        assertEquals(table.play(freestyle, id, id, 7), table.play(freestyle, id, id, 7));
        long games = LongStream.range(0, 5)
                .mapToObj(seed -> table.play(freestyle, id, id, seed, state -> state.actionCount() == 10))
                .distinct()
                .count();
        assertTrue(games >= 4, games + " different games");
    }

    @Test
    void reportsEveryLineAskedForAndAnswersWhenStopped() {
        GameState state = freestyle.start(setUp("h8 j6", "i9", Colour.WHITE));
        Set<Integer> ranks = ConcurrentHashMap.newKeySet();
        var third = new CompletableFuture<Thought>();
        try (AiSession session = table.open("minimax", 1)) {
            Thinking<Action> thinking = session.decide(freestyle, state, AMPLE.withLines(3), thought -> {
                ranks.add(thought.rank());
                if (thought.rank() == 3) {
                    third.complete(thought);
                }
            });
            assertTrue(third.orTimeout(1, TimeUnit.MINUTES).join().winRate().isPresent());
            thinking.stop();
            assertTrue(freestyle.apply(state, answer(thinking)).isAccepted());
        }
        assertEquals(Set.of(1, 2, 3), ranks);
    }

    @Test
    void pondersUntilTheNextQuestionAndMovesWithNoTimeAtAll() {
        GameState state = freestyle.start(setUp("h8 j6", "i9", Colour.WHITE));
        AiOptions options = AiOptions.DEFAULT.withPonder(true).withThreads(2).withMemory(1 << 20);
        try (AiSession session =
                table.engine.aiRunner().open("minimax", options).value()) {
            session.ponder(freestyle, state, Seat.FIRST);
            GameState next =
                    freestyle.apply(state, Action.place(Point.of("i7"))).value();
            Action move = answer(session.decide(freestyle, next, Budget.of(Duration.ZERO), thought -> {}));
            assertTrue(freestyle.apply(next, move).isAccepted());
        }
    }

    @Test
    void keepsToTheBudgetsDepthNodesAndMoves() {
        GameState state = freestyle.start(setUp("h8 j6", "i9", Colour.WHITE));
        var thoughts = new CopyOnWriteArrayList<Thought>();
        try (AiSession session = table.open("minimax", 1)) {
            answer(session.decide(freestyle, state, AMPLE.withDepth(3), thoughts::add));
            assertEquals(3, thoughts.get(thoughts.size() - 1).depth());
            answer(session.decide(freestyle, state, AMPLE.withNodes(640), thoughts::add));
            assertTrue(thoughts.get(thoughts.size() - 1).nodes() < 740);
        }
        for (String id : List.of("minimax:1", "minimax")) {
            try (AiSession session = table.open(id, 1)) {
                Budget corner = AMPLE.withDepth(2).withSearchMoves(Set.of(Point.of("a1")));
                assertEquals(
                        Action.place(Point.of("a1")), answer(session.decide(freestyle, state, corner, thought -> {})));
            }
        }
    }

    @Test
    void takesADrawOnlyWhenItStandsWorse() {
        GameState state = freestyle.start(setUp("f8 g8 h9 h10", "a1 a15 o1 o15", Colour.BLACK));
        try (AiSession session = table.open("minimax:6", 1)) {
            assertFalse(answer(session.considerDraw(freestyle, state, Seat.FIRST, AMPLE)));
            assertTrue(answer(session.considerDraw(freestyle, state, Seat.SECOND, AMPLE)));
        }
    }

    @Test
    void playsRulesWithoutADescriptionThroughTheRefereeAndSaysSo() {
        assertTrue(new MinimaxAi().caveat(new InnerFour()).orElseThrow().contains("more weakly"));
        assertEquals(Optional.empty(), new MinimaxAi().caveat(Positions.RENJU));
        GameState end = table.play(table.referee("inner-four", 9), "minimax:5", "minimax:3", 1);
        assertEquals(Optional.of(Colour.BLACK), Positions.winner(end.position()));
    }
}
