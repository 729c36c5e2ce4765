package gomoku.support;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Subscription;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private final Listeners<Runnable> listeners = new Listeners<>();
    private final List<String> heard = new ArrayList<>();

    @Test
    void oneThatThrowsDoesNotKeepTheNextFromHearing() {
        listeners.add(() -> {
            throw new NoClassDefFoundError("expected");
        });
        listeners.add(() -> heard.add("next"));

        listeners.tell(Runnable::run);

        assertThat(heard).containsExactly("next");
    }

    @Test
    void closingTwiceLeavesAnotherSubscriptionOfTheSameListener() {
        Runnable listener = () -> heard.add("once");
        Subscription first = listeners.add(listener);
        listeners.add(listener);
        first.close();
        first.close();

        listeners.tell(Runnable::run);

        assertThat(heard).containsExactly("once");
    }
}
