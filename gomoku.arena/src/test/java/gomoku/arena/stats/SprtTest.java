package gomoku.arena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SprtTest {
    @Test
    void theBoundsAreWalds() {
        Sprt test = Sprt.parse("0, 20, 0.05, 0.1").value();

        assertThat(test.lowerBound()).isCloseTo(-2.2513, within(0.0001));
        assertThat(test.upperBound()).isCloseTo(2.8904, within(0.0001));
    }

    /** The first two are the values that Fastchess gives for these counts; the others come from SciPy's SLSQP. */
    @ParameterizedTest
    @CsvSource({
        "223, 9863, 21279, 10037, 246,  0.5, 2.5, -3.07,  H0",
        "871, 26175, 55983, 26678, 821, 0,   2,   -4.98,  H0",
        "5, 20, 40, 25, 10,             0,   20,  1.027,  UNDECIDED",
        "1, 2, 3, 6, 8,                 0,   20,  0.873,  UNDECIDED",
        "100, 1000, 3000, 1100, 120,    0,   20,  -33.72, H0"
    })
    void theRatioAgreesWithKnownValues(
            int a, int b, int c, int d, int e, double elo0, double elo1, double llr, Sprt.Verdict verdict) {
        Sprt test = new Sprt(elo0, elo1, 0.05, 0.05);

        assertThat(test.llr(ScoreSample.of(a, b, c, d, e))).isCloseTo(llr, within(0.006));
        assertThat(test.verdict(ScoreSample.of(a, b, c, d, e))).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"0, H1", "100, H0"})
    void itErrsNoMoreOftenThanPromised(double trueElo, Sprt.Verdict wrong) {
        Sprt test = new Sprt(0, 100, 0.05, 0.05);
        Random random = new Random(2);
        double chance = Elo.toScore(trueElo);
        int errors = 0;
        for (int match = 0; match < 1000; match++) {
            ScoreSample pairs = ScoreSample.EMPTY;
            while (test.verdict(pairs) == Sprt.Verdict.UNDECIDED) {
                pairs = pairs.with((random.nextDouble() < chance ? 0.5 : 0) + (random.nextDouble() < chance ? 0.5 : 0));
            }
            errors += test.verdict(pairs) == wrong ? 1 : 0;
        }
        assertThat(errors).isBetween(10, 65);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "5", "20,0", "0,20,0.05", "0,20,0,0.05", "a,b", "0,NaN", "0,5000"})
    void nonsenseIsRefusedWithTheCause(String text) {
        assertThat(Sprt.parse(text).refusal()).contains("sequential test");
    }
}
