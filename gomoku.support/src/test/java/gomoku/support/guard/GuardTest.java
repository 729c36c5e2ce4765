package gomoku.support.guard;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.text.Text;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class GuardTest {
    private final Guard guard = new Guard(Text.verbatim("The menu"), Duration.ofMillis(200));

    @Test
    void aThreadThatCannotBeReplacedIsInterruptedAndLeftClean() {
        Ruling<Boolean> answer = guard.callInPlace(Duration.ZERO, () -> {
            new Semaphore(0).acquire();
            return true;
        });

        assertThat(answer.refusal()).startsWith("The menu did not answer within 200ms");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void workThatTheProgramDoesForAPluginIsNotChargedToIt() {
        Runnable work = () -> new CompletableFuture<Boolean>()
                .completeOnTimeout(true, 1, TimeUnit.SECONDS)
                .join();

        Ruling<Boolean> answer =
                guard.callInPlace(Duration.ZERO, Executors.callable(() -> CallStack.runUncharged(work), true));

        assertThat(answer.isAccepted()).isTrue();
    }

    @Test
    @EnabledForJreRange(max = JRE.JAVA_19)
    void andIsFreedByForceFromACallThatIgnoresTheInterrupt() {
        Ruling<Boolean> answer = guard.callInPlace(Duration.ZERO, () -> {
            new Semaphore(0).acquireUninterruptibly();
            return true;
        });

        assertThat(answer.refusal()).startsWith("The menu did not answer within 200ms");
        assertThat(Thread.interrupted()).isFalse();
    }
}
