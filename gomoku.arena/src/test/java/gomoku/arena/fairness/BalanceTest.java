package gomoku.arena.fairness;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.arena.Plans;
import gomoku.arena.plan.Plan;
import gomoku.arena.results.PlayedGame;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceTest {
    private final Plan plan = Plans.of(20, "ai", "ai");

    @Test
    void theFirstSeatIsFollowedThroughASwapAndForfeitsAreLeftOut() throws IOException {
        Outcome blackWins = Outcome.win(Colour.BLACK, Outcome.Reason.LINE, "");

        Balance balance = balance(List.of(
                Plans.game(plan, 1, "e5 e6 f5 swap", blackWins),
                Plans.game(plan, 2, "e5 e6 f6 swap", blackWins),
                Plans.game(plan, 3, "e5 e6 f7 stay", blackWins),
                Plans.game(plan, 4, "e5", Outcome.win(Colour.WHITE, Outcome.Reason.TIME, ""))));

        assertThat(balance.firstSeat().counts()).containsExactly(2, 0, 0, 0, 1);
        assertThat(balance.black().counts()).containsExactly(0, 0, 0, 0, 3);
        assertThat(balance.forfeits()).isEqualTo(1);
        assertThat(balance.meanMoves()).hasValue(3);
        assertThat(balance.favoured()).isEqualTo(Balance.Favoured.UNPROVEN);
        assertThat(balance.isRepetitive()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"BLACK, FIRST", "WHITE, SECOND"})
    void oneGameWonTwentyTimesFavoursASeatButIsMarkedAsRepeated(Colour winner, Balance.Favoured favoured)
            throws IOException {
        Balance balance = balance(IntStream.rangeClosed(1, 20)
                .mapToObj(number -> Plans.wonBy(winner, plan, number))
                .toList());

        assertThat(balance.favoured()).isEqualTo(favoured);
        assertThat(balance.different()).isEqualTo(1);
        assertThat(balance.isRepetitive()).isTrue();
    }

    private Balance balance(List<PlayedGame> games) throws IOException {
        return Balance.of(GameVariant.of(plan.conditions()), games.size(), place -> Ruling.accepted(games.get(place)));
    }
}
