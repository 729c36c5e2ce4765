package gomoku.net.host;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateLimiterTest {
    private final RateLimiter limiter = new RateLimiter(3, Duration.ofHours(2));

    @Test
    void afterTheBurstEachEventWaitsOneIntervalMore() {
        assertThat(Stream.generate(limiter::take).limit(6).map(wait -> Math.round(wait.toMinutes() / 60.0)))
                .containsExactly(0L, 0L, 0L, 2L, 4L, 6L);
    }

    @Test
    void anEventThatIsRefundedDoesNotCount() {
        for (int i = 0; i < 10; i++) {
            assertThat(limiter.take()).isZero();
            limiter.refund();
        }
    }

    @Test
    void evenTheRightCodeWaitsAfterThreeWrongOnes() throws InterruptedException {
        List<Duration> waits = new ArrayList<>();
        CodeChecker checker = new CodeChecker("open-sesame", waits::add);
        for (int i = 0; i < 3; i++) {
            assertThat(checker.check("barley")).contains(Text.verbatim("The code is wrong."));
        }

        assertThat(checker.check("Open Sesame")).isEmpty();
        assertThat(waits).map(Duration::isZero).containsExactly(true, true, true, false);
        for (int i = 0; i < 10; i++) {
            checker.check("barley");
        }
        assertThat(checker.check("open-sesame").orElseThrow().toString()).contains("Too many wrong codes");
    }
}
