package gomoku.coach.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlickoTest {
    private static final int[] LEVELS = {600, 810, 980, 1220, 1450, 1890, 2260, 2820};

    /** Players of known strength always take the level that is nearest to their rating. */
    @ParameterizedTest
    @ValueSource(ints = {500, 1100, 1700, 2300})
    void theMarginHoldsTheTruthAndNarrows(int truth) {
        Random random = new Random(truth);
        int within = 0;
        for (int player = 0; player < 200; player++) {
            Glicko rating = Glicko.NEWCOMER;
            for (int game = 0; game < 40; game++) {
                double now = rating.value();
                int level = IntStream.of(LEVELS)
                        .boxed()
                        .min(Comparator.comparingDouble(each -> Math.abs(each - now)))
                        .orElseThrow();
                rating = rating.after(
                        level, random.nextDouble() < 1 / (1 + Math.pow(10, (level - truth) / 400.0)) ? 1 : 0);
            }
            assertThat(rating.rounded().margin()).isLessThan(260);
            within += Math.abs(rating.value() - truth) <= rating.rounded().margin() ? 1 : 0;
        }
        assertThat(within).isGreaterThanOrEqualTo(180);
    }
}
