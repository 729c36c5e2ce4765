package gomoku.ui.swt.model;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trc;

import gomoku.api.Subscription;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sentences for the strip under the board. The newest shows; those that need an answer wait beneath it. */
public final class Messages {
    /** One message. Its text can change while it stands, as that of a progress report does. */
    public final class Message {
        private final boolean problem;
        private final List<Reply> replies = new ArrayList<>();
        private String text;

        private Message(String text, boolean problem) {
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

        public void setText(String changed) {
            text = changed;
            listeners.tell();
        }

        public void withdraw() {
            if (standing.remove(this)) {
                listeners.tell();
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
    private final Listeners listeners = new Listeners();
    private final Deque<Message> standing = new ArrayDeque<>();
    private @Nullable Message passing;

    public Messages(UiThread ui) {
        this.ui = ui;
    }

    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    public Optional<Message> current() {
        return Optional.ofNullable(standing.peek());
    }

    /** Shows a sentence for as long as it takes to read. */
    public void inform(String text) {
        pass(text, false);
    }

    /** Says, for a while, why something that the user tried cannot be done. */
    public void refuse(String reason) {
        pass(reason, true);
    }

    /** Shows a problem until it is dismissed. */
    public Message warn(String text) {
        standing.removeIf(message -> message.text.equals(text));
        return post(text, true, List.of(dismiss()));
    }

    /** Shows a sentence until one of the replies is chosen, or it is withdrawn. */
    public Message offer(String text, Reply... replies) {
        return post(text, false, List.of(replies));
    }

    /** Shows a sentence, if there is one, until it is dismissed or the user goes on. */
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

    /** Calls code that another bundle brought. If it fails, the user is told, and there is no value. */
    public <T> Optional<T> attempt(String who, Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (RuntimeException | Error failure) {
            fail(tr("{0} failed", who), failure);
            return Optional.empty();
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

    private void pass(String text, boolean problem) {
        Message message = post(text, problem, List.of());
        passing = message;
        ui.later(GLANCE.plus(PER_LETTER.multipliedBy(text.length())), message::withdraw);
    }

    private Message post(String text, boolean problem, List<Reply> replies) {
        standing.remove(passing);
        Message message = new Message(text, problem);
        replies.forEach(message::addReply);
        standing.push(message);
        if (standing.size() > MOST_STANDING) {
            standing.removeLast();
        }
        listeners.tell();
        return message;
    }
}
