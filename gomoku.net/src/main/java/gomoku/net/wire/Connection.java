package gomoku.net.wire;

import gomoku.support.Threads;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A connection. Sending never waits: a thread of its own writes, and a peer that falls too far behind is dropped. */
public final class Connection implements AutoCloseable {
    /** A peer that says nothing for this long is gone, since a healthy one sends a ping every two seconds. */
    public static final Duration SILENCE = Duration.ofSeconds(8);

    private static final Duration PING_AFTER = Duration.ofSeconds(2);
    private static final Duration TIME_TO_SHOW_LIFE = PING_AFTER.multipliedBy(2);
    private static final Duration TIME_TO_HANG_UP = Duration.ofSeconds(2);
    private static final int MOST_UNSENT = 1000;
    private static final Message PING = Message.of("ping");
    private static final Message END = Message.of("end");

    private final Socket raw;
    private final MessageReader reader;
    private final BlockingQueue<Message> unsent = new ArrayBlockingQueue<>(MOST_UNSENT);
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private volatile CompletableFuture<Boolean> nextMessage = new CompletableFuture<>();

    /** Closing goes to the raw socket, because closing the TLS on it would wait for a write that is stuck. */
    public Connection(Socket raw, Socket secured) throws IOException {
        this.raw = raw;
        secured.setSoTimeout((int) SILENCE.toMillis());
        reader = new MessageReader(secured.getInputStream());
        OutputStream out = secured.getOutputStream();
        Threads.start("gomoku-net-writer", () -> write(out));
    }

    /** Waits for the next message, pings included. */
    public Message read() throws IOException {
        Message message = reader.next();
        CompletableFuture<Boolean> awaited = nextMessage;
        nextMessage = new CompletableFuture<>();
        awaited.complete(true);
        return message;
    }

    /** Waits for a sign of life from the peer, for as long as two pings take, and closes the connection without one. */
    public void closeIfSilent() {
        boolean isAlive = nextMessage
                .applyToEither(closed.thenApply(done -> false), heard -> heard)
                .completeOnTimeout(false, TIME_TO_SHOW_LIFE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (!isAlive) {
            close();
        }
    }

    public boolean isClosed() {
        return closed.isDone();
    }

    /** The next message that is not a ping. */
    public Message readPastPings() throws IOException {
        Message message = read();
        while (message.type().equals("ping")) {
            message = read();
        }
        return message;
    }

    /** The message must not be changed afterwards. */
    public void send(Message message) {
        if (!unsent.offer(message)) {
            close();
        }
    }

    /** Sends a last message, and closes once the peer has, or has had the time to. */
    public CompletableFuture<Boolean> finish(Message last) {
        send(last);
        send(END);
        CompletableFuture.delayedExecutor(TIME_TO_HANG_UP.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(this::close);
        return closed;
    }

    @Override
    public void close() {
        Sockets.closeQuietly(raw);
        unsent.clear();
        // Wakes the writer. If a sender has filled the queue again, its next write fails instead.
        var unused = unsent.offer(END);
        closed.complete(true);
    }

    private void write(OutputStream out) {
        try {
            for (Message next = nextToSend(); !next.equals(END); next = nextToSend()) {
                out.write((next + "\n").getBytes(StandardCharsets.UTF_8));
                out.flush();
            }
        } catch (IOException | InterruptedException gone) {
            close();
        }
    }

    private Message nextToSend() throws InterruptedException {
        return Objects.requireNonNullElse(unsent.poll(PING_AFTER.toMillis(), TimeUnit.MILLISECONDS), PING);
    }
}
