package gomoku.support.ui;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.Subscription;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Reply;
import gomoku.api.ui.UiThread;
import gomoku.support.Listeners;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sentences for the strip under the board. The newest shows; those that need an answer wait beneath it. */
public final class MessageStack implements Messages {
    /** One message. Its text can change while it stands, as that of a progress report does. */
    public final class Entry implements Message {
        private final boolean problem;
        private final List<Reply> replies = new ArrayList<>();
        private String text;

        private Entry(String text, boolean problem) {
            this.text = text;
            this.problem = problem;
        }

        public String text() {
            return text;
        }

        public boolean isProblem() {
            return problem;
        }

        public List<Reply> replies() {
            return List.copyOf(replies);
        }

        @Override
        public void setText(String changed) {
            text = changed;
            listeners.tell(Runnable::run);
        }

        @Override
        public void withdraw() {
            if (standing.remove(this)) {
                listeners.tell(Runnable::run);
            }
        }

        private void addReply(Reply reply) {
            replies.add(new Reply(reply.label(), () -> {
                withdraw();
                reply.action().run();
            }));
        }
    }

    private static final int MOST_STANDING = 30;
    private static final Duration GLANCE = Duration.ofSeconds(5);
    private static final Duration PER_LETTER = Duration.ofMillis(50);

    private final UiThread ui;
    private final Listeners<Runnable> listeners = new Listeners<>();
    private final Deque<Entry> standing = new ArrayDeque<>();
    private @Nullable Entry passing;

    public MessageStack(UiThread ui) {
        this.ui = ui;
    }

    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public Optional<Entry> current() {
        return Optional.ofNullable(standing.peek());
    }

    @Override
    public Message inform(String text) {
        return pass(text, false);
    }

    @Override
    public Message refuse(String reason) {
        return pass(reason, true);
    }

    @Override
    public Message warn(String text) {
        standing.removeIf(message -> message.text.equals(text));
        return post(text, true, List.of(dismiss()));
    }

    @Override
    public Message offer(String text, Reply... replies) {
        return post(text, false, List.of(replies));
    }

    @Override
    public void remark(String text) {
        if (!text.isBlank()) {
            passing = post(text, false, List.of(dismiss()));
        }
    }

    /** Names a failure, and logs where it happened. Only text is kept, so that its bundle can be unloaded. */
    public void fail(String what, Throwable failure) {
        failure.printStackTrace(System.err);
        warn(trc("a failure and its cause", "{0}: {1}", what, failure));
    }

    /** Takes away the warning with these words, whose cause has gone. */
    public void withdraw(String warning) {
        if (standing.removeIf(message -> message.problem && message.text.equals(warning))) {
            listeners.tell(Runnable::run);
        }
    }

    public void clearPassing() {
        if (passing != null) {
            passing.withdraw();
            passing = null;
        }
    }

    private static Reply dismiss() {
        return new Reply(tr("Dismiss"), () -> {});
    }

    private Message pass(String text, boolean problem) {
        Entry message = post(text, problem, List.of());
        passing = message;
        ui.later(GLANCE.plus(PER_LETTER.multipliedBy(text.length())), message::withdraw);
        return message;
    }

    private Entry post(String text, boolean problem, List<Reply> replies) {
        standing.remove(passing);
        Entry message = new Entry(text, problem);
        replies.forEach(message::addReply);
        standing.push(message);
        if (standing.size() > MOST_STANDING) {
            standing.removeLast();
        }
        listeners.tell(Runnable::run);
        return message;
    }
}
