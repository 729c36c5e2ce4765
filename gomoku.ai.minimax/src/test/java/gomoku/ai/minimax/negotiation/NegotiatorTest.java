package gomoku.ai.minimax.negotiation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.book.PositionBook;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.ai.minimax.search.Searcher;
import gomoku.api.ai.Budget;
import gomoku.api.ai.Thought;
import gomoku.api.ai.Turn;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.rules.openings.Rif;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Taraguchi10;
import gomoku.rules.renju.Renju;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reasoning alone: real protocols, and a search whose scores for the fifth moves a1, a2 and so on are given. */
class NegotiatorTest {
    private static final String SOOSYRV = "h8 h9 j10 stay g7 ";
    private static final String TARAGUCHI = "h8 stay h9 stay j10 stay g7";
    private static final int STEP = 200;

    private static Standalone engine;

    private int searches;

    @BeforeAll
    static void start(@TempDir Path home) {
        engine = new Standalone(home).add(new Renju(), new Rif(), new Soosyrv8(), new Taraguchi10());
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @ParameterizedTest
    @CsvSource({"-300, count 1", "420, count 3", "950, count 6", "3000, count 8"})
    void namesTheCountWhoseWorstOfferIsLevel(int bestFifth, String count) {
        assertEquals(count, answer(negotiator(at -> bestFifth), turn("soosyrv-8", SOOSYRV), 1));
    }

    @ParameterizedTest
    @CsvSource({"count 3, stay", "count 4, swap"})
    void choosesItsColourByTheWorstOffer(String count, String choice) {
        assertEquals(choice, answer(negotiator(at -> 500), turn("soosyrv-8", SOOSYRV + count), 1));
    }

    @ParameterizedTest
    @CsvSource({"2200, extend", "1000, swap", "-500, swap"})
    void offersTenFifthsOnlyIfAllAreGood(int bestFifth, String choice) {
        assertEquals(choice, answer(negotiator(at -> bestFifth), turn("taraguchi-10", TARAGUCHI), 1));
    }

    @ParameterizedTest
    @CsvSource({"soosyrv-8, i9", "rif, g9"})
    void playsALevelFourthBeforeASwapAndOtherwiseTheStrongest(String protocol, String fourth) {
        Negotiator negotiator =
                negotiator(at -> switch (at.lastMove().orElseThrow().toString()) {
                    case "i9" -> 4 * STEP;
                    case "g9" -> -STEP;
                    default -> 12 * STEP;
                });
        assertEquals(fourth, answer(negotiator, turn(protocol, "h8 h9 j10 stay"), 1));
    }

    @Test
    void ranksItsOffersInOneSearchAndMakesThemInAnyOrder() {
        Set<String> firsts = new HashSet<>();
        int games = 20;
        for (int seed = 0; seed < games; seed++) {
            Negotiator negotiator = negotiator(at -> 500);
            String actions = SOOSYRV + "count 3 stay";
            for (int offer = 0; offer < 3; offer++) {
                actions += " " + answer(negotiator, turn("soosyrv-8", actions), 7919L * seed);
            }
            List<Point> offers = turn("soosyrv-8", actions).state().offers();
            assertEquals("[a1, a2, a3]", offers.stream().sorted().toList().toString());
            firsts.add(offers.get(0).toString());
        }
        assertEquals(games, searches);
        assertEquals(3, firsts.size());
    }

    @Test
    void completesOffersThatSomeoneElseBegan() {
        Negotiator negotiator = negotiator(at -> 500);
        answer(negotiator, turn("soosyrv-8", SOOSYRV + "count 3 stay"), 1);
        for (int seed = 0; seed < 5; seed++) {
            String last = answer(negotiator, turn("soosyrv-8", SOOSYRV + "count 3 stay offer a1 offer o15"), seed);
            assertEquals("offer a2", last);
        }
    }

    /** Each fifth move is a step worse than the one before it. */
    private Negotiator negotiator(Function<Position, Integer> bestFifth) {
        Searcher searcher = (position, request) -> {
            searches++;
            int best = bestFifth.apply(position);
            return IntStream.range(0, 12)
                    .mapToObj(rank -> new PvLine(List.of(Cells.of(0, rank)), best - rank * STEP, 0.5, 10, 1_000_000))
                    .toList();
        };
        return new Negotiator(searcher, new BookSurveys(PositionBook.EMPTY, new Renju(), 0));
    }

    private static String answer(Negotiator negotiator, Turn turn, long seed) {
        return negotiator
                .answer(turn, new AmpleEffort(), new Random(seed))
                .orElseThrow()
                .toString();
    }

    private static Turn turn(String protocol, String actions) {
        Referee referee =
                engine.boards().referee("renju", Optional.of(protocol), 15).value();
        GameState state = referee.start();
        for (Action action : MoveList.parse(actions).value()) {
            state = referee.apply(state, action).value();
        }
        return new PlainTurn(referee, state, referee.decision(state).orElseThrow());
    }

    private record AmpleEffort() implements Effort {
        @Override
        public SearchRequest request() {
            return new SearchRequest();
        }

        @Override
        public long nodes(int parts) {
            return 1_000_000;
        }

        @Override
        public boolean isSpent() {
            return false;
        }

        @Override
        public int noise() {
            return 0;
        }
    }

    private record PlainTurn(Referee referee, GameState state, Decision decision) implements Turn {
        @Override
        public Seat seat() {
            return decision.seat();
        }

        @Override
        public Budget budget() {
            return Budget.of(Duration.ofMinutes(1));
        }

        @Override
        public Duration elapsed() {
            return Duration.ZERO;
        }

        @Override
        public boolean isStopped() {
            return false;
        }

        @Override
        public void onStop(Runnable task) {}

        @Override
        public void report(Thought thought) {}
    }
}
