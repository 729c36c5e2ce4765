package gomoku.gomocup.brain;

import gomoku.gomocup.protocol.LineReader;
import gomoku.gomocup.protocol.ProtocolLine;
import gomoku.support.Printable;
import gomoku.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The program at the other end of the pipes. A thread of its own queues each line as it arrives, so that none is lost
 * while the AI thinks, and so that a stop or an end is seen ahead of its turn.
 */
final class Manager implements AutoCloseable {
    private static final int MOST_WAITING_LINES = 2048;
    private static final ProtocolLine END = ProtocolLine.of("END");

    private record Arrival(ProtocolLine line, long nanos) {}

    private final BlockingQueue<Arrival> waiting = new LinkedBlockingQueue<>(MOST_WAITING_LINES);
    private final AtomicInteger waitingStops = new AtomicInteger();
    private final PrintStream out;
    private final Thread reader;
    private volatile boolean leaving;
    private Arrival current = new Arrival(END, 0);
    private boolean putBack;

    Manager(InputStream in, PrintStream out) {
        this.out = out;
        reader = Threads.start("gomocup-commands", () -> read(new LineReader(in)));
    }

    /** Waits for the next line. The end of the input reads as {@code END}. */
    ProtocolLine next() throws InterruptedException {
        if (!putBack) {
            current = waiting.take();
            if (isStop(current.line())) {
                waitingStops.decrementAndGet();
            }
        }
        putBack = false;
        return current.line();
    }

    /** Makes {@link #next} return the same line again. */
    void putBack() {
        putBack = true;
    }

    /** When the current line arrived, by {@link System#nanoTime}. */
    long arrival() {
        return current.nanos();
    }

    /** Whether a line waits that will want an answer. */
    boolean hasCommandWaiting() {
        return waiting.stream().anyMatch(arrival -> !arrival.line().word().equals("INFO"));
    }

    /** Whether a stop is among the lines that wait. */
    boolean wantsAnswerNow() {
        return waitingStops.get() > 0;
    }

    /** Whether {@code END} or the end of the input is among the lines that wait. */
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

    private void read(LineReader lines) {
        try {
            while (!leaving) {
                ProtocolLine line = nextOrEnd(lines);
                leaving = line.word().equals(END.word());
                if (isStop(line)) {
                    waitingStops.incrementAndGet();
                }
                waiting.put(new Arrival(line, System.nanoTime()));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static ProtocolLine nextOrEnd(LineReader lines) {
        try {
            return lines.next().map(ProtocolLine::of).orElse(END);
        } catch (IOException brokenPipe) {
            return END;
        }
    }

    private static boolean isStop(ProtocolLine line) {
        return line.word().equals("YXSTOP") || line.word().equals("STOP");
    }
}
