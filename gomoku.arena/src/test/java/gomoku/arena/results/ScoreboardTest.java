package gomoku.arena.results;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.arena.Plans;
import gomoku.arena.plan.Plan;
import org.junit.jupiter.api.Test;

class ScoreboardTest {
    private final Plan plan = Plans.of(6, "a", "b");
    private final Scoreboard board = new Scoreboard(plan);

    @Test
    void gamesFindTheirPairsInAnyOrder() {
        board.add(Plans.wonBy(Colour.WHITE, plan, 4));
        board.add(Plans.wonBy(Colour.BLACK, plan, 1));
        board.add(Plans.wonBy(Colour.BLACK, plan, 5));
        board.add(Plans.wonBy(Colour.BLACK, plan, 3));
        board.add(Plans.game(plan, 2, "e5", Outcome.draw(Outcome.Reason.FULL_BOARD, "")));

        MatchScore a = board.standings().total(0);
        assertThat(CrossTable.record(a)).isEqualTo("4-0-1");
        assertThat(a.pairs().counts()).containsExactly(0, 0, 0, 1, 1);
        assertThat(board.standings().total(1).pairs().counts()).containsExactly(1, 1, 0, 0, 0);
        assertThat(a.timeUsed().meanMillis()).hasValue(19.0 / 8);
        assertThat(board.standings().isComplete()).isFalse();
    }

    @Test
    void aSwapGivesTheWinToWhoeverEndedWithTheColour() {
        board.add(Plans.game(plan, 1, "e5 e6 f5 swap", Outcome.win(Colour.BLACK, Outcome.Reason.LINE, "")));

        assertThat(board.standings().ranking()).containsExactly(1, 0);
    }

    @Test
    void forfeitsAreCountedApartAndLeftOutOfElo() {
        board.add(Plans.game(plan, 1, "e5", Outcome.win(Colour.BLACK, Outcome.Reason.FORFEIT, "b crashed")));
        board.add(Plans.wonBy(Colour.WHITE, plan, 2));
        board.add(Plans.game(plan, 3, "e5", Outcome.win(Colour.BLACK, Outcome.Reason.TIME, "b was late")));

        CrossTable table = CrossTable.of(board.standings());
        assertThat(table.rows().get(1)).containsExactly("2. b", "0", "3", "0", "0.0%", "-", "-", "2", "3.3 ms");
        assertThat(table.notes())
                .contains(
                        "a won 2 games by forfeit.",
                        "b forfeited 2 games: 1 on time, 1 by failing.",
                        "  Game 1: b crashed");
    }

    @Test
    void aRoundRobinHasAColumnForEachOpponent() {
        Plan three = Plans.of(2, "a", "b", "c");
        Scoreboard results = new Scoreboard(three);
        for (int number = 1; number <= 6; number++) {
            results.add(Plans.wonBy(number % 2 == 0 ? Colour.BLACK : Colour.WHITE, three, number));
        }

        CrossTable table = CrossTable.of(results.standings());
        assertThat(table.headings()).endsWith("v 1", "v 2", "v 3");
        assertThat(table.rows().get(0)).startsWith("1. c", "4", "0", "0", "100.0%", "+inf");
        assertThat(table.rows().get(1)).startsWith("2. b").endsWith("0-2-0", "-", "2-0-0");
    }
}
