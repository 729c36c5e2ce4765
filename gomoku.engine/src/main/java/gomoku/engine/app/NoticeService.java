package gomoku.engine.app;

import gomoku.api.Subscription;
import gomoku.api.app.Notices;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;

/** Passes notices on. Problems are logged, and those that arise before a front end listens wait for one. */
@Component
public final class NoticeService implements Notices {
    private static final int MOST_WAITING = 50;

    private final Listeners<Consumer<Notice>> listeners = new Listeners<>();
    private final Listeners<Consumer<String>> withdrawals = new Listeners<>();
    private final Set<Text> unheard = new LinkedHashSet<>();

    @Override
    public void inform(String text) {
        listeners.tell(listener -> listener.accept(new Notice(false, text)));
    }

    @Override
    public void warn(String text) {
        warn(Text.verbatim(text));
    }

    @Override
    public void warn(Text problem) {
        System.err.println("Told the user: " + problem.in(Language.ENGLISH));
        synchronized (this) {
            if (listeners.isEmpty()) {
                if (unheard.size() < MOST_WAITING) {
                    unheard.add(problem);
                }
                return;
            }
        }
        listeners.tell(listener -> listener.accept(new Notice(true, problem.toString())));
    }

    @Override
    public void withdraw(Text problem) {
        synchronized (this) {
            unheard.remove(problem);
        }
        Language.all().forEach(language -> withdrawals.tell(listener -> listener.accept(problem.in(language))));
    }

    @Override
    public Subscription followWithdrawals(Consumer<String> listener) {
        return withdrawals.add(GuardedListener.of(listener, this::warn));
    }

    @Override
    public Subscription subscribe(Consumer<Notice> listener) {
        Consumer<Notice> guarded = GuardedListener.of(listener, this::warn);
        List<Text> waiting;
        Subscription subscription;
        synchronized (this) {
            waiting = List.copyOf(unheard);
            unheard.clear();
            subscription = listeners.add(guarded);
        }
        waiting.forEach(problem -> guarded.accept(new Notice(true, problem.toString())));
        return subscription;
    }
}
