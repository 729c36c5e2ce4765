package gomoku.arena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreSampleTest {
    @ParameterizedTest
    @CsvSource({"0.5, 0", "0.64, 99.95", "0.75, 190.85", "0.1, -381.70", "0.99, 798.25"})
    void eloFollowsTheLogisticScale(double score, double elo) {
        assertThat(Elo.ofScore(score)).isCloseTo(elo, within(0.01));
        assertThat(Elo.toScore(elo)).isCloseTo(score, within(0.0001));
    }

    /** The bounds come from maximising the multinomial likelihood directly, with SciPy's SLSQP. */
    @ParameterizedTest
    @CsvSource({
        "5, 20, 40, 25, 10,          26.107,  -8.695,  61.339",
        "1, 2, 3, 6, 8,             168.402,  54.845, 285.232",
        "3, 0, 0, 0, 7,             147.191, -75.183, 413.789",
        "100, 1000, 3000, 1100, 120,  4.572,   1.079,   8.066"
    })
    void intervalsAgreeWithAGeneralOptimiser(int a, int b, int c, int d, int e, double elo, double low, double high) {
        Estimate estimate =
                ScoreSample.of(a, b, c, d, e).estimate().orElseThrow().asElo();

        assertThat(estimate.value()).isCloseTo(elo, within(0.005));
        assertThat(estimate.low()).isCloseTo(low, within(0.005));
        assertThat(estimate.high()).isCloseTo(high, within(0.005));
    }

    @Test
    void aCleanSweepStillHasALowerBound() {
        Estimate score = ScoreSample.of(0, 0, 0, 0, 10).estimate().orElseThrow();

        // The binomial likelihood interval: p^10 = exp(-3.8415 / 2).
        assertThat(score.low()).isCloseTo(0.82525, within(0.00001));
        assertThat(score.asElo().high()).isInfinite();
    }

    @Test
    void aFewSplitPairsDoNotProveEquality() {
        Estimate score = ScoreSample.of(0, 0, 5, 0, 0).estimate().orElseThrow();

        // The likeliest rival gives a chance q to a sweep that was not seen: (1 - q)^5 = exp(-3.8415 / 2).
        assertThat(score.high()).isCloseTo(0.65948, within(0.00001));
        assertThat(score.low()).isCloseTo(0.34052, within(0.00001));
    }

    @Test
    void theIntervalHoldsTheTruthNineteenTimesInTwenty() {
        Random random = new Random(1);
        int held = 0;
        for (int match = 0; match < 1000; match++) {
            ScoreSample pairs = ScoreSample.EMPTY;
            for (int pair = 0; pair < 50; pair++) {
                pairs = pairs.with((random.nextDouble() < 0.85 ? 0.5 : 0) + (random.nextDouble() < 0.35 ? 0.5 : 0));
            }
            Estimate score = pairs.estimate().orElseThrow();
            held += score.low() <= 0.6 && 0.6 <= score.high() ? 1 : 0;
        }
        assertThat(held).isBetween(930, 970);
    }

    @Test
    void noResultsGiveNoEstimate() {
        assertThat(ScoreSample.EMPTY.estimate()).isEmpty();
    }
}
