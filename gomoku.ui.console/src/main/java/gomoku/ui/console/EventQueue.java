package gomoku.ui.console;

import gomoku.api.Subscription;
import gomoku.api.app.Notices;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one queue through which snapshots, notices and typed lines reach a session's thread. Input is read on demand. */
final class EventQueue implements Executor, AutoCloseable {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Semaphore linesWanted = new Semaphore(0);
    private final Console console;
    private final Subscription notices;
    private final Thread reader;
    private @Nullable InputLine typed;
    private boolean reading;
    private boolean inputEnded;

    EventQueue(Console console, Notices news) {
        this.console = console;
        notices = news.subscribe(notice -> execute(() -> console.remark(notice.text())));
        reader = Threads.start("gomoku-console-input", this::readWhenAsked);
    }

    @Override
    public void execute(Runnable event) {
        events.add(event);
    }

    /** Runs the events that are waiting. */
    void catchUp() {
        for (Runnable event = events.poll(); event != null; event = events.poll()) {
            event.run();
        }
    }

    void awaitEvent() throws InterruptedException {
        events.take().run();
    }

    /** Tells whether an event came in time. */
    boolean awaitEvent(Duration patience) throws InterruptedException {
        Runnable event = events.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (event != null) {
            event.run();
        }
        return event != null;
    }

    /** Has the next line read, unless one is still waiting to be taken. */
    void wantLine() {
        if (typed == null && !reading) {
            reading = true;
            linesWanted.release();
        }
    }

    /** Takes the line that was typed, if there is one and its time has come. */
    Optional<InputLine> takeLine(Predicate<InputLine> isDue) {
        Optional<InputLine> line = Optional.ofNullable(typed).filter(isDue);
        if (line.isPresent()) {
            typed = null;
        }
        return line;
    }

    /** Waits for one more line, even after Ctrl-C or Ctrl-D, which a terminal outlives. */
    Optional<InputLine> awaitLine() throws InterruptedException {
        if (inputEnded) {
            inputEnded = false;
            reading = false;
        }
        wantLine();
        while (typed == null && !inputEnded) {
            awaitEvent();
        }
        return takeLine(line -> true);
    }

    void putLine(InputLine line) {
        typed = line;
    }

    boolean hasInputEnded() {
        return inputEnded;
    }

    @Override
    public void close() {
        reader.interrupt();
        notices.close();
    }

    private void readWhenAsked() {
        try {
            while (true) {
                linesWanted.acquire();
                Optional<String> line = console.readLine();
                execute(() -> receive(line));
            }
        } catch (InterruptedException closedOrCtrlC) {
            // JLine passes on a Ctrl-C that comes just as a line is entered by interrupting this thread.
            execute(() -> receive(Optional.empty()));
        }
    }

    private void receive(Optional<String> line) {
        reading = line.isEmpty();
        inputEnded = line.isEmpty();
        typed = line.map(InputLine::new).orElse(null);
    }
}
