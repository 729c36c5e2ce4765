package gomoku.net.host;

import gomoku.api.text.Text;
import gomoku.net.tls.Secrets;
import gomoku.net.wire.WireText;
import java.time.Duration;
import java.util.Optional;

/**
 * Checks the code. After three wrong ones, only one code is looked at every two seconds, whoever sends it. A right one
 * waits too, or a guesser would know from the wait alone and try the next.
 */
final class CodeChecker {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private final String digest;
    private final Sleeper sleeper;
    private final RateLimiter limiter = new RateLimiter(3, Duration.ofSeconds(2));

    interface Sleeper {
        void sleep(Duration time) throws InterruptedException;
    }

    CodeChecker(String code, Sleeper sleeper) {
        this.sleeper = sleeper;
        digest = Secrets.digest(WireText.tidyCode(code));
    }

    /** Why the code is not accepted. */
    Optional<Text> check(String code) throws InterruptedException {
        boolean isRight = Secrets.digest(WireText.tidyCode(code)).equals(digest);
        Duration wait;
        synchronized (this) {
            if (limiter.delay().compareTo(LONGEST_WAIT) > 0) {
                return Optional.of(Text.of("Too many wrong codes have been tried. Try again in a minute."));
            }
            wait = limiter.take();
            if (isRight) {
                limiter.refund();
            }
        }
        sleeper.sleep(wait);
        return isRight ? Optional.empty() : Optional.of(Text.of("The code is wrong."));
    }
}
