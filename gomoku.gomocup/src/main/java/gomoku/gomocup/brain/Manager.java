package gomoku.gomocup.brain;

import gomoku.support.Printable;
import gomoku.support.Threads;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The program at the other end of the pipes. A thread of its own queues each command as it arrives, so that none is
 * lost while the AI thinks, and so that a stop or an end is seen ahead of its turn.
 */
final class Manager implements AutoCloseable {
    private static final int MOST_WAITING = 2048;

    private final BlockingQueue<ManagerCommand> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final AtomicInteger waitingStops = new AtomicInteger();
    private final PrintStream out;
    private final Thread reader;
    private volatile boolean leaving;

    Manager(InputStream in, PrintStream out) {
        this.out = out;
        reader = Threads.start("gomocup-commands", () -> read(new CommandReader(in)));
    }

    ManagerCommand next() throws InterruptedException {
        ManagerCommand command = waiting.take();
        if (command.stopsSearch()) {
            waitingStops.decrementAndGet();
        }
        return command;
    }

    /** Whether a command waits that will want an answer. */
    boolean hasCommandWaiting() {
        return waiting.stream().anyMatch(command -> command.keyword() != Keyword.INFO);
    }

    /** Whether a stop is among the commands that wait. */
    boolean wantsAnswerNow() {
        return waitingStops.get() > 0;
    }

    /** Whether {@code END} or the end of the input is among the commands that wait. */
    boolean isLeaving() {
        return leaving;
    }

    void say(String line) {
        out.print(Printable.words(line) + "\n");
        out.flush();
    }

    @Override
    public void close() {
        reader.interrupt();
    }

    private void read(CommandReader commands) {
        try {
            while (!leaving) {
                ManagerCommand command = commands.next();
                leaving = command.keyword() == Keyword.END;
                if (command.stopsSearch()) {
                    waitingStops.incrementAndGet();
                }
                waiting.put(command);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
