package gomoku.ai.minimax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.book.PositionBook.KnownMove;
import gomoku.ai.minimax.book.ShippedBook;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.search.PvLine;
import gomoku.ai.minimax.search.Score;
import gomoku.ai.minimax.search.SearchEngine;
import gomoku.ai.minimax.search.SearchRequest;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.book.BookMove;
import gomoku.api.format.MoveList;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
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
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class OpeningsTest {
    private static final String PLAYER = "minimax:6";

    private Table table;

    @BeforeEach
    void setTable(@TempDir Path home) {
        table = new Table(home);
        table.engine.add(new Centre(), new Swap1(), new Swap(), new Swap2(), new Pro(), new LongPro());
        table.engine.add(new Rif(), new Yamaguchi(), new Soosyrv8(), new Taraguchi10());
    }

    @AfterEach
    void clearTable() {
        table.close();
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle, centre", "freestyle, swap1", "standard, swap", "standard, swap2", "standard, pro",
        "caro, long-pro", "renju, rif", "renju, yamaguchi", "renju, soosyrv-8", "renju, taraguchi-10"
    })
    void takesBothSeatsThroughEveryProtocol(String rule, String opening) {
        GameState state = table.play(
                referee(rule, opening),
                "minimax:5",
                "minimax:1",
                1,
                at -> at.board().stoneCount() == 7);
        assertEquals(7, state.board().stoneCount());
    }

    @ParameterizedTest
    @CsvSource({"h8 a1 i9, swap", "a1 h8 o15, stay"})
    void takesTheBetterColour(String stones, String choice) {
        Referee referee = referee("standard", "swap2");
        assertEquals(
                choice, table.decide(PLAYER, referee, after(referee, stones)).toString());
    }

    @Test
    void proposesABalancedOpeningWithoutTheBook() {
        Referee referee = table.engine
                .boards()
                .referee("standard", Optional.of("swap2"), 13)
                .value();
        GameState state =
                table.play(referee, "minimax:7", PLAYER, 1, at -> at.board().stoneCount() == 3);
        Evaluation own = Evaluations.of(referee.rules()).orElseThrow();
        PvLine line = new SearchEngine(own, own, 13, 1, 1 << 22)
                .search(state.position(), new SearchRequest().nodes(60_000))
                .get(0);
        assertEquals(0.5, Score.winRate(line.score()), 0.12, state::toString);
    }

    @Test
    void opensInManyWaysAndNamesACountThatTheBookCallsLevel() {
        Referee referee = referee("renju", "soosyrv-8");
        Set<NamedOpening> openings = new HashSet<>();
        for (int seed = 0; seed < 14; seed++) {
            GameState state = table.play(
                    referee, "minimax:7", "minimax:7", seed, at -> at.count().isPresent());
            openings.add(NamedOpening.of(state.position()).orElseThrow());
            List<BookMove> fifths = new BookService().moves("renju", state.position());
            assertEquals(0.5, fifths.get(state.count().getAsInt() - 1).winRate(), 0.15, state::toString);
        }
        assertTrue(openings.size() >= 8, openings::toString);
    }

    @Test
    void playsItsPreparedLineFromItsOwnSwap2Start() {
        Referee referee = referee("standard", "swap2");
        for (int seed = 0; seed < 4; seed++) {
            GameState start =
                    table.play(referee, PLAYER, PLAYER, seed, at -> at.board().stoneCount() == 3);
            GameState chosen = referee.apply(start, Action.STAY).value();
            List<KnownMove> known = ShippedBook.BOOK.moves("standard", start.position());
            assertEquals(Action.place(known.get(0).point()), table.decide("minimax:5", referee, chosen));
        }
    }

    @Test
    void aWeakLevelStartsNearTheCentre() {
        Referee referee = referee("standard", "swap2");
        for (int seed = 0; seed < 5; seed++) {
            GameState state = table.play(
                    referee, "minimax:2", PLAYER, seed, at -> at.board().stoneCount() == 1);
            Point first = state.position().lastMove().orElseThrow().point().orElseThrow();
            assertTrue(first.distanceTo(Point.of("h8")) <= 2, first::toString);
        }
    }

    @Test
    void offersItsBestFifthsAndKeepsTheWorst() {
        Referee referee = referee("renju", "rif");
        GameState fourth = after(referee, "h8 h9 i8 stay a1");
        Action best = table.decide(PLAYER, referee, fourth);
        assertEquals(Action.Kind.OFFER, best.kind());
        assertTrue(best.point().orElseThrow().distanceTo(Point.of("h8")) <= 3, best::toString);
        for (String offers : List.of("offer i7 offer o15", "offer o15 offer i7")) {
            GameState offered = after(referee, "h8 h9 i8 stay g7 " + offers);
            assertEquals("pick o15", table.decide(PLAYER, referee, offered).toString());
        }
    }

    private Referee referee(String rule, String opening) {
        return table.engine.boards().referee(rule, Optional.of(opening), 15).value();
    }

    private static GameState after(Referee referee, String actions) {
        GameState state = referee.start();
        for (Action action : MoveList.parse(actions).value()) {
            state = referee.apply(state, action).value();
        }
        return state;
    }
}
